import type { VNode } from "preact";
import * as say from "../../../i18n/compiled/invite.ts";
import { Invite as InviteTo } from "../../pieces/invite/invite.tsx";
import type { Visit } from "../../table/remote/visit.ts";
import { CloseButton, showDialog } from "../../ui/dialog.tsx";

/** A table's link. Children are further buttons. */
export function Invite({ visit, children }: { visit: Visit; children?: VNode }): VNode {
  return (
    <InviteTo path={`table/${visit.id}`} networks={visit.server.networks}>
      {children}
    </InviteTo>
  );
}

export function showInvite(visit: Visit): void {
  showDialog(
    say.heading(),
    <>
      <Invite visit={visit} />
      <CloseButton />
    </>,
  );
}
