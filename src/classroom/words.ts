/** The words that a teacher's typing and spreadsheets are read by, in each language that the app speaks. */

export const ROLLS =
  /\b(?:rolls?|throws?|tries|tiradas|lanzamientos|würfe)\b(?! (?:no|number)\b)|次数|رميات/i;
/** The rolls, unless another column has them: then it is a mark, or a remark. */
export const RESULT =
  /\b(?:scores?|results?|resultados?|puntuación|ergebnis)\b(?! (?:no|number)\b)|结果|成绩|نتيجة/i;
export const NUMBERED_GAME =
  /^(?:game|round|trial|try|partida|ronda|spiel|runde|لعبة|جولة|score|result|resultado|ergebnis|成绩|结果|نتيجة) ?\d+$/i;
export const NAME = /name|pupil|student|player|group|team|nombre|alumn|schüler|姓名|学生|اسم/i;
/** A column that counts rows, dates them or describes a pupil. */
export const ASIDE =
  /^(?:#|n\.?[or°º]\.?|index|trial|game|date|time|timestamp|class|year|grade|age|edad|fecha|clase|curso|alter|datum|klasse|序号|学号|座号|年龄|日期|班级|الرقم|العمر|التاريخ|الصف|roll (?:no\.?|number))$|\bid$/i;
/** A number of rolls that no game took. */
export const NOT_PLAYED =
  /\b(?:guess|predic|estima|expect|mean\b|average|avg\b|median|promedio|media\b|mittel|durchschnitt|(?:ge)?schätz|tipp|vermut)|平均|猜|预测|估计|متوسط|معدل|تخمين|توقع/i;
/** One game's rolls if it stands alone, and a sum beside other games. */
export const TOTAL = /\b(?:total|sum|suma|summe|gesamt)\b|合计|总计|مجموع/i;
export const TALLY = /^(?:freq(?:uency|\.)?|tally|frecuencia|häufigkeit|频数|التكرار)$/i;
/** After the rolls, such a column makes a tally too. */
export const HOW_MANY =
  /^(?:count|how many|number of|pupils|students|games|cantidad|alumnos|anzahl|schüler|人数|عدد|العدد)/i;
/** What a spreadsheet has under its rows. */
export const SUMMARY =
  /^(?:(?:grand |sub)?total|sum|mean|average|avg|median|count|suma|promedio|media|summe|gesamt|mittelwert|durchschnitt|合计|总计|平均值?|المجموع|المتوسط|المعدل)$/i;

/** The number after such a word is never a result: "Maths Year 8". */
export const NUMBERED_CLASS = /^(?:class|year|grade|period|lesson|clase|klasse)$/i;
/** Such a word takes a number where it begins a name: "Mesa 7" is a table, but Ana Mesa is a pupil. */
export const NUMBERED_NAME =
  /^(?:pupil|student|player|group|team|table|pair|game|trial|alumn[oa]|jugadora?|grupo|equipo|mesa|pareja|partida|schüler(?:in)?|spieler(?:in)?|gruppe|tisch|paar|spiel|学生|玩家|小?组|(?:ال)?(?:طالبة?|لاعبة?|مجموعة|فريق))$/i;
/** Months that are common names too, such as April and Julio, are left to the pupils. */
const MONTH =
  "(?:january|february|march|july|september|october|november|december|januar|februar|märz|oktober|dezember|de (?:enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre)|يناير|فبراير|مارس|[أإا]بريل|مايو|يونيو|يوليو|أغسطس|سبتمبر|أكتوبر|نوفمبر|ديسمبر)";
export const DATE = new RegExp(`\\p{Nd}\\.? ${MONTH}(?!\\p{L})|(?:^|, |: |day )${MONTH} \\p{Nd}`, "iu");
/** Where a number meets a word with no space between: "小明12次", "و١٣". In "第7组" it is part of the name. */
export const UNSPACED = /(?<=\p{sc=Han}|\sو)(?=\p{Nd}+(?:[次和]|[^\p{L}\p{Nd}]|$))|(?<=\p{Nd})(?=[次和])/gu;

/** What stands beside a number, and is no name. A capital Y is somebody's initial. */
export function isUnit(word: string): boolean {
  return (
    word === "y" || /^(?:rolls?|throws?|and|tiradas|lanzamientos|würfe|und|次|和|رمية|رميات|و)$/i.test(word)
  );
}
