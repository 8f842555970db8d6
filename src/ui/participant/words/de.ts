// Not reviewed by a native speaker.
import type { Words } from "./index.ts";

export const de: Words = {
  next: "Weiter",
  back: "Zurück",
  finish: "Abschließen",
  cancel: "Abbrechen",
  retry: "Erneut versuchen",
  language: "Sprache",
  progress: "Fortschritt",
  count: "{done} von {total}",
  loading: "Wird geladen …",
  timeLeft: "Restzeit",
  timeAlmostUp: "Die Zeit ist fast um.",
  timeWasUp: "Die Zeit war um, daher geht es hier weiter.",
  optional: "Freiwillig",
  clear: "Antwort entfernen",

  ends: ["Unteres Ende", "Oberes Ende"],
  unanswered: "noch nicht beantwortet",
  moveHint: {
    single: "Ziehen Sie den Regler oder tippen Sie auf die Linie.",
    dual: "Ziehen Sie die beiden Enden oder tippen Sie auf die Linie, um Ihren Bereich zu markieren.",
  },
  moveEachHint: "Bewegen Sie beide Enden, um Ihren Bereich zu markieren.",
  keepStartHint: "Um die jetzige Stelle zu wählen, bewegen Sie den Regler weg und wieder zurück.",
  touchHint: {
    single: "Ziehen Sie den Regler oder drücken Sie darauf, um die jetzige Stelle zu wählen.",
    dual: "Ziehen Sie die beiden Enden oder drücken Sie auf eines, um den Bereich so zu wählen.",
  },
  needsAnswer: "Bitte beantworten Sie diese Frage.",
  chooseAny: "Wählen Sie alles Zutreffende.",
  chooseUpTo: "Wählen Sie bis zu {max}.",
  needsNumber: "Bitte geben Sie eine Zahl ohne Tausendertrennzeichen ein.",
  needsWholeNumber: "Bitte geben Sie eine ganze Zahl ein.",
  atLeast: "Bitte geben Sie mindestens {min} ein.",
  atMost: "Bitte geben Sie höchstens {max} ein.",

  agree: "Ich möchte teilnehmen",
  decline: "Ich willige nicht ein",
  declinedTitle: "Sie nehmen nicht teil",
  declined: "Es wurden keine Antworten gespeichert.",

  practice: {
    step: "Übung {done} von {total}",
    anchors: ["Eiskalt", "Mild", "Heiß"],
    tasks: [
      "In einer Stadt sind manche Tage eiskalt und andere heiß. Markieren Sie einen breiten Bereich.",
      "Auf einer Insel ist jeder Tag mild. Bringen Sie beide Enden nah zur Mitte.",
      "In einer Wüste ist jeder Tag heiß. Verschieben Sie Ihren schmalen Bereich zu „Heiß“.",
    ],
    tips: [
      "Ziehen Sie die Enden oder tippen Sie auf die Linie. Decken Sie mindestens die Hälfte ab.",
      "Ziehen Sie jedes Ende in Richtung „Mild“.",
      "Ziehen Sie den Pfeil über dem Bereich oder bewegen Sie die Enden nacheinander.",
    ],
    lessons: [
      "Genau. Ein breiter Bereich heißt: Es schwankt stark.",
      "Genau. Ein schmaler Bereich heißt: Es ist fast immer gleich.",
      "Genau. Die Lage des Bereichs zeigt das Ausmaß, seine Breite die Schwankung.",
    ],
    skip: "Übung überspringen",
  },

  thanks: "Vielen Dank",
  saving: "Ihre Antworten werden gespeichert. Bitte lassen Sie diese Seite geöffnet.",
  saved: "Ihre Antworten sind gespeichert.",
  savedHere: "Ihre Antworten sind auf diesem Gerät gespeichert.",
  canClose: "Sie können diese Seite schließen.",
  notSent:
    "Ihre Antworten haben das Forschungsteam noch nicht erreicht. Wir versuchen es weiter, solange diese Seite offen ist.",
  handIn: "Bitte laden Sie Ihre Antworten herunter und senden Sie die Datei an die Person, die Sie eingeladen hat.",
  download: "Antworten herunterladen",
  waitingToSend: "Noch nicht gesendet. Sie können weitermachen; Ihre Antworten werden später gesendet.",
  keepOpen: "Noch nicht gesendet. Sie können weitermachen, aber lassen Sie die Seite offen, bis alles gesendet ist.",
  notStored: "Ihre Antwort konnte nicht gespeichert werden. Geben Sie Speicherplatz frei und versuchen Sie es erneut.",
  code: "Ihr Abschlusscode",
  toPanel: "Zurück zum Panel",
  seeEstimates: "Ihre Schätzwerte ansehen",
  again: "Neu beginnen",
  preview: "Vorschau: Es wird nichts gespeichert.",

  withdraw: "Teilnahme widerrufen",
  withdrawQuestion: "Teilnahme widerrufen und Antworten löschen?",
  withdrawWarning: "Alle Ihre Antworten in dieser Studie werden gelöscht. Das lässt sich nicht rückgängig machen.",
  withdrawConfirm: "Meine Antworten löschen",
  withdrawnTitle: "Sie haben die Studie verlassen",
  withdrawn: "Ihre Antworten wurden gelöscht.",
  withdrawalPending:
    "Der Server ist nicht erreichbar und hat Ihre Antworten möglicherweise noch. Versuchen Sie es erneut oder bitten Sie das Forschungsteam, den Eintrag mit dieser Kennung zu löschen.",
  reference: "Kennung",
  placeLost:
    "Der letzte Platz wurde in Ihrer Abwesenheit vergeben. Ihre bisherigen Antworten bleiben gespeichert, und Sie können fortfahren, falls ein Platz frei wird.",
  elsewhereTitle: "Diese Studie ist in einem anderen Tab geöffnet",
  continueHere: "Hier fortfahren",

  refusals: {
    unknown: [
      "Diese Studie wurde nicht gefunden",
      "Prüfen Sie, ob der Link vollständig ist, oder fragen Sie beim Absender nach.",
    ],
    unavailable: ["Die Studie lässt sich nicht laden", "Prüfen Sie Ihre Verbindung und versuchen Sie es erneut."],
    paused: ["Diese Studie pausiert", "Bitte kommen Sie später wieder."],
    closed: ["Diese Studie ist beendet", "Vielen Dank für Ihr Interesse."],
    full: ["Diese Studie hat genügend Teilnehmende", "Vielen Dank für Ihr Interesse."],
    duplicate: [
      "Sie haben diese Studie bereits begonnen",
      "Fahren Sie in dem Browser fort, in dem Sie begonnen haben, oder bitten Sie um einen Link zum Fortsetzen.",
    ],
    deleted: ["Dieser Eintrag wurde gelöscht", "Seine Antworten sind nicht mehr gespeichert."],
    badResume: ["Dieser Link zum Fortsetzen gilt nicht mehr", "Bitten Sie das Forschungsteam um einen neuen."],
    noStorage: [
      "Dieser Browser kann Ihre Antworten nicht speichern",
      "Eine Datenschutzeinstellung sperrt den Speicher für diese Seite. Erlauben Sie ihn oder nutzen Sie einen anderen Browser.",
    ],
    noPanelId: [
      "Ihre Teilnahme-ID fehlt",
      "Bitte öffnen Sie die Studie über die Seite des Panels oder geben Sie Ihre ID hier ein.",
    ],
  },
  panelId: "Teilnahme-ID",

  kiosk: {
    begin: "Beginnen",
    nextPerson: "Nächste Person",
    staff: "Studienleitung",
    pin: "PIN",
    wrongPin: "Das ist nicht die PIN.",
    wait: "Zu viele Versuche. Bitte warten Sie eine Minute.",
    leave: "Kioskmodus beenden",
    stillThere: "Sind Sie noch da?",
    stillHere: "Ja, weitermachen",
    setUp: "Dieses Gerät als Kiosk einrichten",
    setUpHelp:
      "Jede Person erhält eine neue Sitzung, und die Seiten der Studienleitung bleiben bis zur Eingabe dieser PIN gesperrt. Wählen Sie 4 bis 12 Ziffern.",
    repeatPin: "PIN wiederholen",
    pinsDiffer: "Die beiden PINs stimmen nicht überein.",
    start: "Kioskmodus starten",
  },

  feedback: {
    title: "Ihre Ergebnisse",
    location: "Wo Ihre Antworten liegen",
    expansion: "Wie breit Ihre Bereiche sind",
    higher: "Höher als bei etwa {share} von 100 Personen, wahrscheinlich bei {low} bis {high}.",
    wider: "Breiter als bei etwa {share} von 100 Personen, wahrscheinlich bei {low} bis {high}.",
    locationEnds: ["Niedriger", "Höher"],
    expansionEnds: ["Schmaler", "Breiter"],
    average: "Durchschnitt",
    note: "Der Punkt ist die beste Schätzung, der Balken ihre Unsicherheit (95 %). Der Vergleich beruht auf {count} früheren Teilnehmenden. Er beschreibt Ihre heutigen Antworten und ist keine Diagnose.",
    failed: "Ihre Ergebnisse konnten nicht berechnet werden. Ihre Antworten sind davon nicht betroffen.",
  },
};
