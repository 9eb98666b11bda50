/** Something that a menu or a notice offers. */
export interface Action {
  label: string;
  run(): void;
}
