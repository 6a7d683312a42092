<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Ask</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Replace what is there?</source>
        <translation>Vorhandenes ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>A new folder (*)</source>
        <translation>Ein neuer Ordner (*)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>Fetching</name>
    <message>
        <source>the site has no such file</source>
        <translation>die Website hat keine solche Datei</translation>
    </message>
    <message>
        <source>the site answers with error %1</source>
        <translation>die Website antwortet mit Fehler %1</translation>
    </message>
    <message>
        <source>the site cannot be reached</source>
        <translation>die Website ist nicht erreichbar</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Der Lauf</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Start oder Pause</translation>
    </message>
    <message>
        <source>.  and  ,</source>
        <translation>.  und  ,</translation>
    </message>
    <message>
        <source>One frame forward, one frame back</source>
        <translation>Einen Frame vor, einen Frame zurück</translation>
    </message>
    <message>
        <source>+  and  −</source>
        <translation>+  und  −</translation>
    </message>
    <message>
        <source>Faster, slower</source>
        <translation>Schneller, langsamer</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>Restart, keeping the sliders</source>
        <translation>Neustart; die Regler bleiben, wie sie sind</translation>
    </message>
    <message>
        <source>Step inside the frame, or out again</source>
        <translation>In den Frame hineingehen oder wieder hinaus</translation>
    </message>
    <message>
        <source>One phase, round or line forward; with Shift, back</source>
        <translation>Eine Phase, Runde oder Zeile vor; mit Umschalt zurück</translation>
    </message>
    <message>
        <source>Pin the run as a ghost, or let the ghost go</source>
        <translation>Den Lauf als Geist merken oder den Geist entlassen</translation>
    </message>
    <message>
        <source>In the view</source>
        <translation>In der Szene</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move a pointer; with Shift, finely</source>
        <translation>Einen Zeiger bewegen; mit Umschalt in feinen Schritten</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Click there; hold it to drag</source>
        <translation>Dort klicken; zum Ziehen gedrückt halten</translation>
    </message>
    <message>
        <source>Take hold, or let go</source>
        <translation>Festhalten oder loslassen</translation>
    </message>
    <message>
        <source>Shift+Enter, Shift-click</source>
        <translation>Umschalt+Enter, Umschalt+Klick</translation>
    </message>
    <message>
        <source>Pick what is plotted</source>
        <translation>Auswählen, was die Diagramme zeigen</translation>
    </message>
    <message>
        <source>Ctrl+arrows, Alt+↑ ↓</source>
        <translation>Strg+Pfeiltasten, Alt+↑ ↓</translation>
    </message>
    <message>
        <source>Turn and zoom, where there is a camera</source>
        <translation>Drehen und zoomen, wo es eine Kamera gibt</translation>
    </message>
    <message>
        <source>In a plot</source>
        <translation>In einem Diagramm</translation>
    </message>
    <message>
        <source>Read the values; with Shift, in tens</source>
        <translation>Werte ablesen; mit Umschalt in Zehnerschritten</translation>
    </message>
    <message>
        <source>Enter, click</source>
        <translation>Enter, Klick</translation>
    </message>
    <message>
        <source>Go to that frame</source>
        <translation>Zu diesem Frame springen</translation>
    </message>
    <message>
        <source>↑ ↓, wheel</source>
        <translation>↑ ↓, Mausrad</translation>
    </message>
    <message>
        <source>Zoom; with Ctrl, the values. A drag pans.</source>
        <translation>Zoomen; mit Strg die Werteachse. Ziehen verschiebt.</translation>
    </message>
    <message>
        <source>Backspace, double click</source>
        <translation>Rücktaste, Doppelklick</translation>
    </message>
    <message>
        <source>Reset the axes</source>
        <translation>Die Achsen zurücksetzen</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>Das Fenster</translation>
    </message>
    <message>
        <source>Tab, F6</source>
        <translation>Tab, F6</translation>
    </message>
    <message>
        <source>Next link or control, next pane; with Shift, back</source>
        <translation>Zum nächsten Link oder Bedienelement, zum nächsten Bereich; mit Umschalt zurück</translation>
    </message>
    <message>
        <source>Follow the link, or press the button</source>
        <translation>Dem Link folgen oder den Knopf drücken</translation>
    </message>
    <message>
        <source>Explain the control, or describe the view or plot</source>
        <translation>Das Bedienelement erklären, die Szene oder das Diagramm beschreiben</translation>
    </message>
    <message>
        <source>PageDown, PageUp</source>
        <translation>Bild ab, Bild auf</translation>
    </message>
    <message>
        <source>Next lesson, previous lesson</source>
        <translation>Nächste Lektion, vorige Lektion</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Strg+F</translation>
    </message>
    <message>
        <source>Search the pages and the glossary</source>
        <translation>Die Seiten und das Glossar durchsuchen</translation>
    </message>
    <message>
        <source>Ctrl+O, Ctrl+S</source>
        <translation>Strg+O, Strg+S</translation>
    </message>
    <message>
        <source>Open a file; save the run as an experiment</source>
        <translation>Eine Datei öffnen; den Lauf als Experiment speichern</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C, Ctrl+V</source>
        <translation>Strg+Umschalt+C, Strg+V</translation>
    </message>
    <message>
        <source>Copy the experiment as text; paste one</source>
        <translation>Das Experiment als Text kopieren; eines einfügen</translation>
    </message>
    <message>
        <source>Ctrl++, Ctrl+−, Ctrl+0</source>
        <translation>Strg++, Strg+−, Strg+0</translation>
    </message>
    <message>
        <source>Larger, smaller and usual text</source>
        <translation>Größere, kleinere und normale Schrift</translation>
    </message>
    <message>
        <source>Projector mode</source>
        <translation>Beamer-Modus</translation>
    </message>
    <message>
        <source>Full screen; in Drift, the screensaver</source>
        <translation>Vollbild; in Drift der Bildschirmschoner</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Ctrl+Z, Ctrl+Shift+Z</source>
        <translation>Strg+Z, Strg+Umschalt+Z</translation>
    </message>
    <message>
        <source>Bring back a plot, ghost, draft or rows; and redo</source>
        <translation>Diagramm, Geist, Entwurf oder Zeilen zurückholen; und wiederherstellen</translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+5</source>
        <translation>Strg+1 bis Strg+5</translation>
    </message>
    <message>
        <source>Reading, large plots, tall code, wide text, the view alone</source>
        <translation>Lesen, große Diagramme, hoher Code, breiter Text, nur die Szene</translation>
    </message>
    <message>
        <source>Close a message, stop a long seek, go back to reading, or leave the full screen</source>
        <translation>Eine Meldung schließen, einen langen Sprung abbrechen, zum Lesen zurückkehren oder das Vollbild verlassen</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Marks</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Reports marked: %1. Files that could not be used: %2.</source>
        <translation>Bewertete Berichte: %1. Unbrauchbare Dateien: %2.</translation>
    </message>
    <message>
        <source>Files that could not be used</source>
        <translation>Unbrauchbare Dateien</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Marking the reports</source>
        <translation>Die Berichte werden bewertet</translation>
    </message>
</context>
<context>
    <name>ParameterRow</name>
    <message>
        <source>Changing it restarts the run.</source>
        <translation>Eine Änderung startet den Lauf neu.</translation>
    </message>
    <message>
        <source>This page has locked it.</source>
        <translation>Auf dieser Seite gesperrt.</translation>
    </message>
    <message>
        <source>Back to the default</source>
        <translation>Zurück zum Standardwert</translation>
    </message>
    <message>
        <source>%1: back to the default</source>
        <translation>%1: zurück zum Standardwert</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Der Lauf</translation>
    </message>
    <message>
        <source>It blew up. %1</source>
        <translation>Die Simulation ist explodiert. %1</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>Die Szene</translation>
    </message>
    <message>
        <source>The plots</source>
        <translation>Die Diagramme</translation>
    </message>
    <message>
        <source>the run is still being pre-warmed; export it once it shows</source>
        <translation>der Lauf wird noch vorgewärmt; exportiere ihn, sobald er zu sehen ist</translation>
    </message>
    <message>
        <source>Open this file in Spindrift to replay the run exactly, and to carry on.</source>
        <translation>Öffne diese Datei in Spindrift, um den Lauf genau zu wiederholen und weiterzuarbeiten.</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Bild (*.png)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
</context>
<context>
    <name>Storing</name>
    <message>
        <source>the browser has no more room for it. Save an experiment or a report to keep your work.</source>
        <translation>der Browser hat dafür keinen Platz mehr. Speichere ein Experiment oder einen Bericht, um deine Arbeit zu behalten.</translation>
    </message>
    <message>
        <source>the browser does not let this site store anything. Save an experiment or a report to keep your work.</source>
        <translation>der Browser lässt diese Website nichts speichern. Speichere ein Experiment oder einen Bericht, um deine Arbeit zu behalten.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>It is steady.</source>
        <translation>Der Wert bleibt gleich.</translation>
    </message>
    <message>
        <source>It rises.</source>
        <translation>Der Wert steigt.</translation>
    </message>
    <message>
        <source>It falls.</source>
        <translation>Der Wert fällt.</translation>
    </message>
    <message>
        <source>It swings with a period of about %1, and dies down.</source>
        <translation>Der Wert schwingt mit einer Periode von etwa %1, und die Schwingung klingt ab.</translation>
    </message>
    <message>
        <source>It swings with a period of about %1, and grows.</source>
        <translation>Der Wert schwingt mit einer Periode von etwa %1, und die Schwingung wächst.</translation>
    </message>
    <message>
        <source>It swings with a period of about %1.</source>
        <translation>Der Wert schwingt mit einer Periode von etwa %1.</translation>
    </message>
    <message>
        <source>Playing, at frame %1.</source>
        <translation>Läuft, bei Frame %1.</translation>
    </message>
    <message>
        <source>Paused at frame %1.</source>
        <translation>Angehalten bei Frame %1.</translation>
    </message>
    <message>
        <source>It blew up. %1</source>
        <translation>Die Simulation ist explodiert. %1</translation>
    </message>
    <message>
        <source>Picked: %1.</source>
        <translation>Ausgewählt: %1.</translation>
    </message>
    <message>
        <source>Height %1, energy %2.</source>
        <translation>Höhe %1, Energie %2.</translation>
    </message>
    <message>
        <source>Labelled: %1.</source>
        <translation>Beschriftungen: %1.</translation>
    </message>
    <message>
        <source>Nothing is plotted yet.</source>
        <translation>Das Diagramm ist noch leer.</translation>
    </message>
    <message>
        <source>Across: %1, from %2 to %3.</source>
        <translation>Waagerechte Achse: %1, von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 lies between %2 and %3.</source>
        <translation>%1 liegt zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>The curve</source>
        <translation>Die Kurve</translation>
    </message>
    <message>
        <source>Now it is %1.</source>
        <translation>Jetzt beträgt der Wert %1.</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>wheel</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Rad</translation>
    </message>
    <message>
        <source>box</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>heap</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>aufhäufen</translation>
    </message>
    <message>
        <source>%1, but stepping inside shows %2</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>%1, aber beim Hineingehen erscheint %2</translation>
    </message>
    <message>
        <source>option</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>Option</translation>
    </message>
    <message>
        <source>%1 takes no value</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>%1 erwartet keinen Wert</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>%1 braucht einen Wert</translation>
    </message>
    <message>
        <source>%1 needs FIELD=FILE, not %2</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>%1 braucht FELD=DATEI, nicht %2</translation>
    </message>
    <message>
        <source>field</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>Feld</translation>
    </message>
    <message>
        <source>a sweep varies one parameter, so give --vary once</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>eine Messreihe variiert nur einen Parameter; gib --vary also nur einmal an</translation>
    </message>
    <message>
        <source>phase</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>Phase</translation>
    </message>
    <message>
        <source>command or lesson</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>Befehl oder Lektion</translation>
    </message>
    <message>
        <source>sweep needs --vary ID=FROM:TO:COUNT</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>sweep braucht --vary ID=VON:BIS:ANZAHL</translation>
    </message>
    <message>
        <source>sweep needs --measure HOW:OBSERVABLE, such as max:height</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>sweep braucht --measure WIE:MESSGRÖSSE, etwa max:height</translation>
    </message>
    <message>
        <source>compare needs --expect FIELD=FILE</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>compare braucht --expect FELD=DATEI</translation>
    </message>
    <message>
        <source>render needs --out FILE.png, .mp4 or .gif</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>render braucht --out DATEI.png, .mp4 oder .gif</translation>
    </message>
    <message>
        <source>--out must name a .png, .mp4 or .gif file, not %1</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>--out muss eine .png-, .mp4- oder .gif-Datei nennen, nicht %1</translation>
    </message>
    <message>
        <source>--page makes one picture, so --out must name a .png file</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>--page erzeugt ein einzelnes Bild, also muss --out eine .png-Datei nennen</translation>
    </message>
    <message>
        <source>a video may have at most %1 pictures; lower --frames or raise --every</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>ein Video darf höchstens %1 Bilder haben; verringere --frames oder erhöhe --every</translation>
    </message>
    <message>
        <source>unexpected argument %1; see spindrift --help</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>unerwartetes Argument %1; siehe spindrift --help</translation>
    </message>
    <message>
        <source>%1 needs a lesson, such as %2; spindrift list names them all</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>%1 braucht eine Lektion, etwa %2; spindrift list nennt sie alle</translation>
    </message>
    <message>
        <source>the window</source>
        <extracomment>app/cli/commands.cpp</extracomment>
        <translation>das Fenster</translation>
    </message>
    <message>
        <source>%1 needs a display, and there is none. Start it from a desktop, connect with ssh -X, or put xvfb-run -a before the command (package xvfb)</source>
        <extracomment>app/cli/display.cpp</extracomment>
        <translation>%1 braucht ein Display, aber es gibt keines. Starte das Programm auf einem Desktop, verbinde dich mit ssh -X oder setze xvfb-run -a vor den Befehl (Paket xvfb)</translation>
    </message>
    <message>
        <source>%1 needs OpenGL 3.3, which this display lacks. Mesa&apos;s software driver will do (package libgl1-mesa-dri)</source>
        <extracomment>app/cli/display.cpp</extracomment>
        <translation>%1 braucht OpenGL 3.3, das diesem Display fehlt. Der Software-Treiber von Mesa genügt (Paket libgl1-mesa-dri)</translation>
    </message>
    <message>
        <source>at frame %1</source>
        <extracomment>app/cli/lab_commands.cpp</extracomment>
        <translation>in Frame %1</translation>
    </message>
    <message>
        <source>the port differs</source>
        <extracomment>app/cli/lab_commands.cpp</extracomment>
        <translation>die Portierung weicht ab</translation>
    </message>
    <message>
        <source>a sweep runs on the CPU, so device=gpu cannot be honoured</source>
        <extracomment>app/cli/lab_commands.cpp</extracomment>
        <translation>eine Messreihe läuft auf der CPU, deshalb ist device=gpu nicht möglich</translation>
    </message>
    <message>
        <source>sweeping</source>
        <extracomment>app/cli/lab_commands.cpp</extracomment>
        <translation>Messreihe läuft</translation>
    </message>
    <message>
        <source>the run with %1=%2 blew up at frame %3, and the rows of such runs read nan. %4</source>
        <extracomment>app/cli/lab_commands.cpp</extracomment>
        <translation>der Lauf mit %1=%2 ist in Frame %3 explodiert; in den Zeilen solcher Läufe steht nan. %4</translation>
    </message>
    <message>
        <source>checking</source>
        <extracomment>app/cli/class_commands.cpp</extracomment>
        <translation>Prüfung läuft</translation>
    </message>
    <message>
        <source>%1: ok (links %2, exercises %3, quoted numbers %4)
</source>
        <extracomment>app/cli/class_commands.cpp</extracomment>
        <translation>%1: in Ordnung (Links: %2, Aufgaben: %3, zitierte Zahlen: %4)
</translation>
    </message>
    <message>
        <source>%1 fault
</source>
        <extracomment>app/cli/class_commands.cpp</extracomment>
        <translation>%1 Fehler
</translation>
    </message>
    <message>
        <source>%1 faults
</source>
        <extracomment>app/cli/class_commands.cpp</extracomment>
        <translation>%1 Fehler
</translation>
    </message>
    <message>
        <source>measuring</source>
        <extracomment>app/cli/lab_commands.cpp</extracomment>
        <translation>Messung läuft</translation>
    </message>
    <message>
        <source>this display has no OpenGL 3.3, so the CPU steps this lesson instead of the GPU</source>
        <extracomment>app/cli/scripted_run.cpp</extracomment>
        <translation>dieses Display hat kein OpenGL 3.3, deshalb rechnet die CPU diese Lektion anstelle der GPU</translation>
    </message>
    <message>
        <source>there is no display, so the CPU steps this lesson instead of the GPU</source>
        <extracomment>app/cli/scripted_run.cpp</extracomment>
        <translation>es gibt kein Display, deshalb rechnet die CPU diese Lektion anstelle der GPU</translation>
    </message>
    <message>
        <source>pre-warming</source>
        <extracomment>app/cli/scripted_run.cpp</extracomment>
        <translation>Vorwärmen</translation>
    </message>
    <message>
        <source>while pre-warming, before frame 0</source>
        <extracomment>app/cli/scripted_run.cpp</extracomment>
        <translation>beim Vorwärmen (vor Frame 0)</translation>
    </message>
    <message>
        <source>note: %1 is worked out from the other fields, so loading it changes nothing</source>
        <extracomment>app/cli/scripted_run.cpp</extracomment>
        <translation>Hinweis: %1 wird aus den anderen Feldern berechnet; es zu laden ändert also nichts</translation>
    </message>
    <message>
        <source>note: %1 only shapes frame 0; use --set, not --at</source>
        <extracomment>app/cli/scripted_run.cpp</extracomment>
        <translation>Hinweis: %1 wirkt nur auf Frame 0; nimm --set statt --at</translation>
    </message>
    <message>
        <source>note: the run ends at frame %1, so events from that frame on never happen</source>
        <extracomment>app/cli/scripted_run.cpp</extracomment>
        <translation>Hinweis: Der Lauf endet bei Frame %1; Ereignisse ab diesem Frame treten also nie ein</translation>
    </message>
    <message>
        <source>running</source>
        <extracomment>app/cli/scripted_run.cpp</extracomment>
        <translation>läuft</translation>
    </message>
    <message>
        <source>note: %1</source>
        <extracomment>app/cli/scripted_run.cpp</extracomment>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>the simulation blew up %1. %2</source>
        <extracomment>app/cli/scripted_run.cpp</extracomment>
        <translation>die Simulation ist %1 explodiert. %2</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <extracomment>app/cli/terminal.cpp</extracomment>
        <translation>kann nicht in die Standardausgabe schreiben</translation>
    </message>
    <message>
        <source>A shader may have at most %L1 characters.</source>
        <extracomment>app/gl/edit_trial.cpp</extracomment>
        <translation>Ein Shader darf höchstens %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>With these settings the picture does not use this code.</source>
        <extracomment>app/gl/edit_trial.cpp</extracomment>
        <translation>Mit diesen Einstellungen wird dieser Code für das Bild nicht benutzt.</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw a picture of that size</source>
        <extracomment>app/gl/framebuffer.cpp</extracomment>
        <translation>der Grafiktreiber kann kein Bild dieser Größe zeichnen</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw into a float texture of that size</source>
        <extracomment>app/gl/pass_runner.cpp</extracomment>
        <translation>der Grafiktreiber kann nicht in eine Float-Textur dieser Größe zeichnen</translation>
    </message>
    <message>
        <source>MP4 and GIF need the program ffmpeg, which is not installed (package ffmpeg). PNG needs nothing</source>
        <extracomment>app/gl/video.cpp</extracomment>
        <translation>MP4 und GIF brauchen das Programm ffmpeg, das nicht installiert ist (Paket ffmpeg). PNG geht auch ohne</translation>
    </message>
    <message>
        <source>cannot write &apos;%1&apos;: %2</source>
        <extracomment>lessons/course/files/output.cpp</extracomment>
        <translation>kann &apos;%1&apos; nicht schreiben: %2</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <extracomment>app/gl/video.cpp</extracomment>
        <translation>ffmpeg ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source> (%1 after frame %2)</source>
        <extracomment>app/session/conditions.cpp</extracomment>
        <translation> (%1 nach Frame %2)</translation>
    </message>
    <message>
        <source>. Ghost: %1</source>
        <extracomment>app/session/conditions.cpp</extracomment>
        <translation>. Geist: %1</translation>
    </message>
    <message>
        <source>Spindrift, %1, at frame %2: %3</source>
        <extracomment>app/session/conditions.cpp</extracomment>
        <translation>Spindrift, %1, bei Frame %2: %3</translation>
    </message>
    <message>
        <source>Spindrift, %1, %2 frames: %3</source>
        <extracomment>app/session/conditions.cpp</extracomment>
        <translation>Spindrift, %1, %2 Frames: %3</translation>
    </message>
    <message>
        <source>this run is past the limit of %1 frames for a table; save it, and use spindrift run --every</source>
        <extracomment>app/session/csv.cpp</extracomment>
        <translation>dieser Lauf überschreitet die Grenze von %1 Frames für eine Tabelle; speichere ihn und nimm spindrift run --every</translation>
    </message>
    <message>
        <source>time</source>
        <extracomment>app/ui/panes/lab/measure_tool.cpp</extracomment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>at A</source>
        <extracomment>app/ui/panes/lab/measure_tool.cpp</extracomment>
        <translation>bei A</translation>
    </message>
    <message>
        <source>at B</source>
        <extracomment>app/ui/panes/lab/measure_tool.cpp</extracomment>
        <translation>bei B</translation>
    </message>
    <message>
        <source>change</source>
        <extracomment>app/ui/panes/lab/measure_tool.cpp</extracomment>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>speed</source>
        <extracomment>app/ui/panes/lab/measure_tool.cpp</extracomment>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>the same settings</source>
        <extracomment>app/session/ghost.cpp</extracomment>
        <translation>gleiche Einstellungen</translation>
    </message>
    <message>
        <source>the pinned run</source>
        <extracomment>app/session/ghost.cpp</extracomment>
        <translation>gemerkter Lauf</translation>
    </message>
    <message>
        <source>the run before</source>
        <extracomment>app/session/ghost.cpp</extracomment>
        <translation>voriger Lauf</translation>
    </message>
    <message>
        <source>%1, blown up at frame %2</source>
        <extracomment>app/session/ghost.cpp</extracomment>
        <translation>%1, in Frame %2 explodiert</translation>
    </message>
    <message>
        <source>ghost</source>
        <extracomment>app/ui/panes/plots/plot_data.cpp</extracomment>
        <translation>Geist</translation>
    </message>
    <message>
        <source>frame</source>
        <extracomment>app/ui/panes/plots/plot_data.cpp</extracomment>
        <translation>Frame</translation>
    </message>
    <message>
        <source>probe %1</source>
        <extracomment>app/ui/panes/plots/plot_data.cpp</extracomment>
        <translation>Sonde %1</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <extracomment>app/ui/window/view_menu.cpp</extracomment>
        <translation>%1 (KI-übersetzt)</translation>
    </message>
    <message>
        <source>Springs</source>
        <extracomment>lessons/chapters/catalog.cpp</extracomment>
        <translation>Federn</translation>
    </message>
    <message>
        <source>One rule for one point, and a wave that nobody programmed.</source>
        <extracomment>lessons/chapters/catalog.cpp</extracomment>
        <translation>Eine Regel für einen Punkt – und eine Welle, die niemand programmiert hat.</translation>
    </message>
    <message>
        <source>The pool</source>
        <extracomment>lessons/chapters/catalog.cpp</extracomment>
        <translation>Das Becken</translation>
    </message>
    <message>
        <source>The chain in two dimensions, lit until it looks like water.</source>
        <extracomment>lessons/chapters/catalog.cpp</extracomment>
        <translation>Die Kette in zwei Dimensionen, so beleuchtet, dass sie wie Wasser aussieht.</translation>
    </message>
    <message>
        <source>Liquid metal</source>
        <extracomment>lessons/chapters/catalog.cpp</extracomment>
        <translation>Flüssigmetall</translation>
    </message>
    <message>
        <source>A sheet that tears and heals, made of points that never meet.</source>
        <extracomment>lessons/chapters/catalog.cpp</extracomment>
        <translation>Eine Fläche, die reißt und heilt – aus Punkten, die sich nie begegnen.</translation>
    </message>
    <message>
        <source>Particle water</source>
        <extracomment>lessons/chapters/catalog.cpp</extracomment>
        <translation>Teilchenwasser</translation>
    </message>
    <message>
        <source>A hundred particles that slosh in a bowl and carry a boat.</source>
        <extracomment>lessons/chapters/catalog.cpp</extracomment>
        <translation>Hundert Teilchen, die in einer Schale schwappen und ein Boot tragen.</translation>
    </message>
    <message>
        <source>Drift</source>
        <extracomment>lessons/chapters/catalog.cpp</extracomment>
        <translation>Drift</translation>
    </message>
    <message>
        <source>A fluid on a grid, and the thousands of lines that reveal it.</source>
        <extracomment>lessons/chapters/catalog.cpp</extracomment>
        <translation>Ein Fluid auf einem Gitter und Tausende Linien, die es sichtbar machen.</translation>
    </message>
    <message>
        <source>Going further</source>
        <extracomment>lessons/chapters/catalog.cpp</extracomment>
        <translation>Vertiefung</translation>
    </message>
    <message>
        <source>Nine ways onward: truer, faster, and on the GPU.</source>
        <extracomment>lessons/chapters/catalog.cpp</extracomment>
        <translation>Neun Wege führen weiter: genauer, schneller und auf der GPU.</translation>
    </message>
    <message>
        <source>lesson</source>
        <extracomment>lessons/course/input/names.cpp</extracomment>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>to %1</source>
        <extracomment>lessons/chapters/drift/drawing/advection.cpp</extracomment>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>outlined: a hole</source>
        <extracomment>lessons/chapters/drift/drawing/advection.cpp</extracomment>
        <translation>umrandet: ein Loch</translation>
    </message>
    <message>
        <source>filled: a pile-up</source>
        <extracomment>lessons/chapters/drift/drawing/advection.cpp</extracomment>
        <translation>gefüllt: ein Stau</translation>
    </message>
    <message>
        <source>cell %1</source>
        <extracomment>lessons/chapters/drift/drawing/advection.cpp</extracomment>
        <translation>Zelle %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <extracomment>lessons/chapters/drift/drawing/advection.cpp</extracomment>
        <translation>von %1</translation>
    </message>
    <message>
        <source>gets %1</source>
        <extracomment>lessons/chapters/drift/drawing/advection.cpp</extracomment>
        <translation>holt %1</translation>
    </message>
    <message>
        <source>The flow carries its own velocity along.</source>
        <extracomment>lessons/chapters/drift/advection.cpp</extracomment>
        <translation>Die Strömung trägt ihre eigene Geschwindigkeit mit.</translation>
    </message>
    <message>
        <source>Advection</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Advektion</translation>
    </message>
    <message>
        <source>Each cell looks back for its new value, or throws its old one forward.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Jede Zelle holt sich ihren neuen Wert von hinten oder wirft ihren alten nach vorn.</translation>
    </message>
    <message>
        <source>Trace back</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Push forward</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Advect</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Mitführen</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>lessons/chapters/drift/advection.cpp</extracomment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Brisk</source>
        <extracomment>lessons/chapters/drift/advection.cpp</extracomment>
        <translation>Flott</translation>
    </message>
    <message>
        <source>Long steps</source>
        <extracomment>lessons/chapters/drift/advection.cpp</extracomment>
        <translation>Große Schritte</translation>
    </message>
    <message>
        <source>holes, if pushed forward</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Löcher, falls vorwärts</translation>
    </message>
    <message>
        <source>Pushing forward piled the velocities of many cells into one, faster than anything could spread them.</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Das Vorwärtswerfen hat die Geschwindigkeiten vieler Zellen in einer einzigen angehäuft, schneller, als sie sich wieder verteilen konnten.</translation>
    </message>
    <message>
        <source>no advection</source>
        <extracomment>lessons/chapters/drift/advection.cpp</extracomment>
        <translation>keine Advektion</translation>
    </message>
    <message>
        <source>Add time to the noise. It moves, but it forgets.</source>
        <extracomment>lessons/chapters/drift/animated.cpp</extracomment>
        <translation>Das Rauschen bekommt eine Uhr. Es bewegt sich, aber es vergisst.</translation>
    </message>
    <message>
        <source>Press to poke, and let go  ·  Shift-click to plot a line</source>
        <extracomment>lessons/chapters/drift/animated.cpp</extracomment>
        <translation>Drück zum Stupsen und lass los  ·  Umschalt+Klick zeigt eine Linie im Diagramm</translation>
    </message>
    <message>
        <source>Noise speed</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Rauschtempo</translation>
    </message>
    <message>
        <source>How far the noise&apos;s time τ advances in a second.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Wie weit die Zeit τ des Rauschens in einer Sekunde vorrückt.</translation>
    </message>
    <message>
        <source>Poke size</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Stupsgröße</translation>
    </message>
    <message>
        <source>The radius of a poke, in cells.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Der Radius eines Stupsers, in Zellen.</translation>
    </message>
    <message>
        <source>Calm</source>
        <extracomment>lessons/chapters/drift/animated.cpp</extracomment>
        <translation>Ruhig</translation>
    </message>
    <message>
        <source>Nervous</source>
        <extracomment>lessons/chapters/drift/animated.cpp</extracomment>
        <translation>Nervös</translation>
    </message>
    <message>
        <source>no time in the noise</source>
        <extracomment>lessons/chapters/drift/animated.cpp</extracomment>
        <translation>Rauschen ohne Zeit</translation>
    </message>
    <message>
        <source>tone 0</source>
        <extracomment>lessons/chapters/drift/drawing/colour.cpp</extracomment>
        <translation>Ton 0</translation>
    </message>
    <message>
        <source>tone 1</source>
        <extracomment>lessons/chapters/drift/drawing/colour.cpp</extracomment>
        <translation>Ton 1</translation>
    </message>
    <message>
        <source>Speed and place choose a colour; light adds up.</source>
        <extracomment>lessons/chapters/drift/colour.cpp</extracomment>
        <translation>Tempo und Ort bestimmen die Farbe; Licht addiert sich.</translation>
    </message>
    <message>
        <source>Blend</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>How a line combines with what is already drawn.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Wie eine Linie mit dem verrechnet wird, was schon gezeichnet ist.</translation>
    </message>
    <message>
        <source>Screen</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Screen</translation>
    </message>
    <message>
        <source>Additive</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Mix colours in</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Farbraum</translation>
    </message>
    <message>
        <source>The space in which the palette&apos;s stops are blended.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Der Farbraum, in dem die Stützfarben der Palette gemischt werden.</translation>
    </message>
    <message>
        <source>RGB</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>RGB</translation>
    </message>
    <message>
        <source>HSL</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>HSL</translation>
    </message>
    <message>
        <source>Fade in</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Each line fades in from its anchor to its tip.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Jede Linie wird vom Anker zur Spitze hin allmählich kräftiger.</translation>
    </message>
    <message>
        <source>Vivid</source>
        <extracomment>lessons/chapters/drift/colour.cpp</extracomment>
        <translation>Kräftig</translation>
    </message>
    <message>
        <source>Silk</source>
        <extracomment>lessons/chapters/drift/colour.cpp</extracomment>
        <translation>Seide</translation>
    </message>
    <message>
        <source>no colour</source>
        <extracomment>lessons/chapters/drift/colour.cpp</extracomment>
        <translation>keine Farbe</translation>
    </message>
    <message>
        <source>mean %1</source>
        <extracomment>lessons/chapters/drift/drawing/diffusion.cpp</extracomment>
        <translation>Mittel %1</translation>
    </message>
    <message>
        <source>a    %1</source>
        <extracomment>lessons/chapters/drift/drawing/diffusion.cpp</extracomment>
        <translation>a      %1</translation>
    </message>
    <message>
        <source>Neighbouring cells share their velocity.</source>
        <extracomment>lessons/chapters/drift/diffusion.cpp</extracomment>
        <translation>Benachbarte Zellen teilen ihre Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Diffusion</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Diffusion</translation>
    </message>
    <message>
        <source>The viscosity ν: how quickly a cell shares its velocity with its neighbours.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Die Viskosität ν: wie schnell eine Zelle ihre Geschwindigkeit mit den Nachbarn teilt.</translation>
    </message>
    <message>
        <source>Diffusion sweeps</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Diffusionsdurchgänge</translation>
    </message>
    <message>
        <source>Gauss-Seidel passes over the grid in each frame.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Gauß-Seidel-Durchgänge durch das Gitter in jedem Frame.</translation>
    </message>
    <message>
        <source>Update</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Implicit solves for the new values. Explicit works them out from the old ones.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>„Implizit“ löst nach den neuen Werten auf. „Explizit“ berechnet sie aus den alten.</translation>
    </message>
    <message>
        <source>Implicit</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Implizit</translation>
    </message>
    <message>
        <source>Explicit</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Explizit</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>lessons/chapters/drift/diffusion.cpp</extracomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Syrup</source>
        <extracomment>lessons/chapters/drift/diffusion.cpp</extracomment>
        <translation>Sirup</translation>
    </message>
    <message>
        <source>left unsolved</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>ungelöster Rest</translation>
    </message>
    <message>
        <source>a</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>a</translation>
    </message>
    <message>
        <source>Explicit diffusion has a = %1, past its limit of 0.25, so each cell overshoots its neighbours by more every frame.</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Bei der expliziten Diffusion liegt a = %1 über der Grenze von 0,25. Deshalb schießt jede Zelle mit jedem Frame weiter über ihre Nachbarn hinaus.</translation>
    </message>
    <message>
        <source>no diffusion</source>
        <extracomment>lessons/chapters/drift/diffusion.cpp</extracomment>
        <translation>keine Diffusion</translation>
    </message>
    <message>
        <source>the divergence left, if the sweeps stopped here</source>
        <extracomment>lessons/chapters/drift/drawing/grid.cpp</extracomment>
        <translation>Restdivergenz, wenn die Durchgänge hier endeten</translation>
    </message>
    <message>
        <source>flow %1</source>
        <extracomment>lessons/chapters/drift/drawing/easing.cpp</extracomment>
        <translation>Fluid %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <extracomment>lessons/chapters/drift/drawing/easing.cpp</extracomment>
        <translation>Linie %1</translation>
    </message>
    <message>
        <source>Easing rate</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Glättungsrate</translation>
    </message>
    <message>
        <source>How quickly a line catches up with the flow, per second.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Wie schnell eine Linie die Strömung einholt, pro Sekunde.</translation>
    </message>
    <message>
        <source>Sampling</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Abtastung</translation>
    </message>
    <message>
        <source>A line blends the four cells around it, or reads only the nearest.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Eine Linie mischt die vier Zellen ringsum oder liest nur die nächste.</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Bilinear</translation>
    </message>
    <message>
        <source>Nearest</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Ease the</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Glätte den</translation>
    </message>
    <message>
        <source>Easing the angle sends lines the long way round at ±180°.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Wird der Winkel geglättet, nehmen die Linien bei ±180° den langen Weg.</translation>
    </message>
    <message>
        <source>Vector</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Vektor</translation>
    </message>
    <message>
        <source>Angle</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Ease every</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Glätte alle</translation>
    </message>
    <message>
        <source>Eases only once in this many frames, with a longer Δt, as a slower machine would.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Glättet nur einmal in so vielen Frames, dafür mit längerem Δt, wie es ein langsamerer Rechner täte.</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Linienabstand</translation>
    </message>
    <message>
        <source>In cells.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>In Zellen.</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Of a line at the reference speed, in cells.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Die Länge einer Linie beim Bezugstempo, in Zellen.</translation>
    </message>
    <message>
        <source>Sampled, then eased</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Abgetastet, dann geglättet</translation>
    </message>
    <message>
        <source>flow</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Strömung</translation>
    </message>
    <message>
        <source>share of the gap</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Anteil der Lücke</translation>
    </message>
    <message>
        <source>line</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Lines sample the flow, and follow it gently.</source>
        <extracomment>lessons/chapters/drift/easing.cpp</extracomment>
        <translation>Linien tasten die Strömung ab und folgen ihr sanft.</translation>
    </message>
    <message>
        <source>Drag to stir  ·  Shift-click to plot a line</source>
        <extracomment>lessons/chapters/drift/colour.cpp</extracomment>
        <translation>Ziehen rührt um  ·  Umschalt+Klick zeigt eine Linie im Diagramm</translation>
    </message>
    <message>
        <source>Dreamy</source>
        <extracomment>lessons/chapters/drift/easing.cpp</extracomment>
        <translation>Verträumt</translation>
    </message>
    <message>
        <source>Instant</source>
        <extracomment>lessons/chapters/drift/easing.cpp</extracomment>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>tip above anchor</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Spitze über Anker</translation>
    </message>
    <message>
        <source>line&apos;s speed</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Tempo der Linie</translation>
    </message>
    <message>
        <source>without easing</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>ungeglättet</translation>
    </message>
    <message>
        <source>no easing</source>
        <extracomment>lessons/chapters/drift/easing.cpp</extracomment>
        <translation>keine Glättung</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Plain is the last lesson, sized from the canvas. Ribbons adds sprung tips, widths and a glow.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>„Schlicht“ ist die vorige Lektion, an die Leinwand angepasst. „Bänder“ fügt gefederte Spitzen, wechselnde Breiten und ein Leuchten hinzu.</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <extracomment>lessons/chapters/drift/full.cpp</extracomment>
        <translation>Bänder</translation>
    </message>
    <message>
        <source>Plain</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Canvas width</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Leinwandbreite</translation>
    </message>
    <message>
        <source>w, in pixels: every other size follows from it. The view shows the canvas scaled.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>w, in Pixeln: Alle anderen Maße folgen daraus. Die Szene zeigt die Leinwand skaliert.</translation>
    </message>
    <message>
        <source>Canvas shape</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Leinwandformat</translation>
    </message>
    <message>
        <source>Its width over its height.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Ihre Breite geteilt durch ihre Höhe.</translation>
    </message>
    <message>
        <source>Glow</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>How much of a blurred copy is screened over the ribbons.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Wie stark eine weichgezeichnete Kopie im Screen-Modus über die Bänder gelegt wird.</translation>
    </message>
    <message>
        <source>Cull below</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Mindestlänge</translation>
    </message>
    <message>
        <source>Lines shorter than this many canvas pixels are not drawn.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Linien, die kürzer sind als so viele Pixel der Leinwand, werden nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Everything together: the screensaver.</source>
        <extracomment>lessons/chapters/drift/full.cpp</extracomment>
        <translation>Alles zusammen: der Bildschirmschoner.</translation>
    </message>
    <message>
        <source>Drag to stir  ·  F11 for the screensaver</source>
        <extracomment>lessons/chapters/drift/full.cpp</extracomment>
        <translation>Ziehen rührt um  ·  F11 für den Bildschirmschoner</translation>
    </message>
    <message>
        <source>Storm</source>
        <extracomment>lessons/chapters/drift/full.cpp</extracomment>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>A tip on a spring</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Eine Spitze an einer Feder</translation>
    </message>
    <message>
        <source>spring</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Feder</translation>
    </message>
    <message>
        <source>friction</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>lines culled</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>verworfene Linien</translation>
    </message>
    <message>
        <source>lines in all</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>alle Linien</translation>
    </message>
    <message>
        <source>Culled</source>
        <extracomment>lessons/chapters/drift/full.cpp</extracomment>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>the plain look</source>
        <extracomment>lessons/chapters/drift/full.cpp</extracomment>
        <translation>schlichtes Aussehen</translation>
    </message>
    <message>
        <source>anchor %1</source>
        <extracomment>lessons/chapters/drift/drawing/lines.cpp</extracomment>
        <translation>Anker  %1</translation>
    </message>
    <message>
        <source>vector %1</source>
        <extracomment>lessons/chapters/drift/drawing/lines.cpp</extracomment>
        <translation>Vektor %1</translation>
    </message>
    <message>
        <source>tip    %1</source>
        <extracomment>lessons/chapters/drift/drawing/lines.cpp</extracomment>
        <translation>Spitze %1</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Cells across.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Zellen von links nach rechts.</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Cells from bottom to top.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Zellen von unten nach oben.</translation>
    </message>
    <message>
        <source>Of every line, in degrees anticlockwise from the right.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Der Winkel aller Linien in Grad, von rechts aus gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Of a line at its longest, in cells.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Die größte Länge einer Linie, in Zellen.</translation>
    </message>
    <message>
        <source>Plotted element</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Element im Diagramm</translation>
    </message>
    <message>
        <source>Counted along the rows from the bottom left. Shift-click in the view to choose it.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Zeilenweise von links unten gezählt. Wähle es mit Umschalt+Klick in der Szene.</translation>
    </message>
    <message>
        <source>A grid of anchors, and a line on each.</source>
        <extracomment>lessons/chapters/drift/lines.cpp</extracomment>
        <translation>Ein Gitter aus Ankern, und an jedem eine Linie.</translation>
    </message>
    <message>
        <source>Rain</source>
        <extracomment>lessons/chapters/drift/lines.cpp</extracomment>
        <translation>Regen</translation>
    </message>
    <message>
        <source>mean ½|v|²</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Mittel ½|v|²</translation>
    </message>
    <message>
        <source>Height along the row</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Höhe entlang der Zeile</translation>
    </message>
    <message>
        <source>column</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>lessons/chapters/games/flip.cpp</extracomment>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Energy</source>
        <extracomment>lessons/chapters/games/flip.cpp</extracomment>
        <translation>Energie</translation>
    </message>
    <message>
        <source>A vector has grown more than a million cells long.</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Ein Vektor ist auf mehr als eine Million Zellen Länge angewachsen.</translation>
    </message>
    <message>
        <source>anchors only</source>
        <extracomment>lessons/chapters/drift/lines.cpp</extracomment>
        <translation>nur Anker</translation>
    </message>
    <message>
        <source>the noise: warm above 0</source>
        <extracomment>lessons/chapters/drift/drawing/noise.cpp</extracomment>
        <translation>Rauschen: warm über 0</translation>
    </message>
    <message>
        <source>n     %1</source>
        <extracomment>lessons/chapters/drift/drawing/noise.cpp</extracomment>
        <translation>n      %1</translation>
    </message>
    <message>
        <source>angle %1°</source>
        <extracomment>lessons/chapters/drift/drawing/noise.cpp</extracomment>
        <translation>Winkel %1°</translation>
    </message>
    <message>
        <source>Smooth randomness gives every line an angle.</source>
        <extracomment>lessons/chapters/drift/noise.cpp</extracomment>
        <translation>Glatter Zufall gibt jeder Linie einen Winkel.</translation>
    </message>
    <message>
        <source>Click to drop a tracer  ·  Shift-click to plot a line</source>
        <extracomment>lessons/chapters/drift/noise.cpp</extracomment>
        <translation>Ein Klick setzt einen Tracer  ·  Umschalt+Klick zeigt eine Linie im Diagramm</translation>
    </message>
    <message>
        <source>Angles from</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Winkel durch</translation>
    </message>
    <message>
        <source>One noise value as an angle, pure chance, or one noise value for each component.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Ein Rauschwert als Winkel, reiner Zufall oder je ein Rauschwert für jede Komponente.</translation>
    </message>
    <message>
        <source>Noise</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Two samples</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Zwei Werte</translation>
    </message>
    <message>
        <source>Noise scale</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Rauschskala</translation>
    </message>
    <message>
        <source>How far through the noise one cell reaches. Smaller makes broader swirls.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Wie weit eine Zelle im Rauschen reicht. Kleinere Werte ergeben weitere Bögen.</translation>
    </message>
    <message>
        <source>Tracers</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Tracer</translation>
    </message>
    <message>
        <source>How many specks ride the field.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Wie viele Körnchen im Feld mitschwimmen.</translation>
    </message>
    <message>
        <source>Broad</source>
        <extracomment>lessons/chapters/drift/noise.cpp</extracomment>
        <translation>Weit</translation>
    </message>
    <message>
        <source>Tangled</source>
        <extracomment>lessons/chapters/drift/noise.cpp</extracomment>
        <translation>Wirr</translation>
    </message>
    <message>
        <source>random angles</source>
        <extracomment>lessons/chapters/drift/noise.cpp</extracomment>
        <translation>zufällige Winkel</translation>
    </message>
    <message>
        <source>west</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>West</translation>
    </message>
    <message>
        <source>east</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Ost</translation>
    </message>
    <message>
        <source>south</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Süd</translation>
    </message>
    <message>
        <source>north</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Traced back</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Zurückverfolgt</translation>
    </message>
    <message>
        <source>cell</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>old v</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>v alt</translation>
    </message>
    <message>
        <source>from</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>von</translation>
    </message>
    <message>
        <source>new vx</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>vx neu</translation>
    </message>
    <message>
        <source>new vy</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>vy neu</translation>
    </message>
    <message>
        <source>divergence</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Divergenz</translation>
    </message>
    <message>
        <source>What flows out, less in</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Abfluss minus Zufluss</translation>
    </message>
    <message>
        <source>div</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>div</translation>
    </message>
    <message>
        <source>sideways</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>seitwärts</translation>
    </message>
    <message>
        <source>upward</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>aufwärts</translation>
    </message>
    <message>
        <source>Pressure from its neighbours</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Druck aus den Nachbarn</translation>
    </message>
    <message>
        <source>new p</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>p neu</translation>
    </message>
    <message>
        <source>Pushed from high to low</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Vom Hoch zum Tief gedrückt</translation>
    </message>
    <message>
        <source>Sharing vx, then vy</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Erst vx teilen, dann vy</translation>
    </message>
    <message>
        <source>new</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>neu</translation>
    </message>
    <message>
        <source>before diffusing</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>vor der Diffusion</translation>
    </message>
    <message>
        <source>The noise pushes</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Das Rauschen schiebt</translation>
    </message>
    <message>
        <source>force</source>
        <extracomment>lessons/chapters/drift/drawing/navier_stokes.cpp</extracomment>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>new v</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>v neu</translation>
    </message>
    <message>
        <source>noise</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>From the old values</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Aus den alten Werten</translation>
    </message>
    <message>
        <source>One step back along the flow, or that step with its error estimated and removed.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Ein Schritt zurück entlang der Strömung, oder derselbe Schritt, dessen Fehler geschätzt und abgezogen wird.</translation>
    </message>
    <message>
        <source>Semi-Lagrangian</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Semi-Lagrange</translation>
    </message>
    <message>
        <source>MacCormack</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>MacCormack</translation>
    </message>
    <message>
        <source>There and back</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Hin und zurück</translation>
    </message>
    <message>
        <source>and back</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>und zurück</translation>
    </message>
    <message>
        <source>error</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>A little is lost</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Etwas geht verloren</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>nachher</translation>
    </message>
    <message>
        <source>share kept</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Restanteil</translation>
    </message>
    <message>
        <source>Whether a frame has this phase.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Ob ein Frame diese Phase enthält.</translation>
    </message>
    <message>
        <source>the noise&apos;s origin</source>
        <extracomment>lessons/chapters/drift/drawing/prewarm.cpp</extracomment>
        <translation>Ursprung des Rauschens</translation>
    </message>
    <message>
        <source>Start in mid-flow, and keep the stirring fresh.</source>
        <extracomment>lessons/chapters/drift/prewarm.cpp</extracomment>
        <translation>Mitten in der Strömung beginnen und immer wieder anders rühren.</translation>
    </message>
    <message>
        <source>Pre-warm steps</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Vorwärmschritte</translation>
    </message>
    <message>
        <source>Steps that are run unseen before frame 0.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Schritte, die unsichtbar vor Frame 0 laufen.</translation>
    </message>
    <message>
        <source>Wander</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Wandern</translation>
    </message>
    <message>
        <source>Whether the origin of the noise moves.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Ob sich der Ursprung des Rauschens bewegt.</translation>
    </message>
    <message>
        <source>Clock starts at</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Uhr startet bei</translation>
    </message>
    <message>
        <source>Seconds on the clock t when the pre-warming begins.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Der Stand der Uhr t zu Beginn des Vorwärmens, in Sekunden.</translation>
    </message>
    <message>
        <source>Cold</source>
        <extracomment>lessons/chapters/drift/prewarm.cpp</extracomment>
        <translation>Kalt</translation>
    </message>
    <message>
        <source>Steady</source>
        <extracomment>lessons/chapters/drift/prewarm.cpp</extracomment>
        <translation>Warm</translation>
    </message>
    <message>
        <source>origin X</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Ursprung X</translation>
    </message>
    <message>
        <source>origin Y</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Ursprung Y</translation>
    </message>
    <message>
        <source>a cold start</source>
        <extracomment>lessons/chapters/drift/prewarm.cpp</extracomment>
        <translation>Kaltstart</translation>
    </message>
    <message>
        <source>before: sources and sinks</source>
        <extracomment>lessons/chapters/drift/drawing/projection.cpp</extracomment>
        <translation>vorher: Quellen und Senken</translation>
    </message>
    <message>
        <source>removed: nothing</source>
        <extracomment>lessons/chapters/drift/drawing/projection.cpp</extracomment>
        <translation>entfernt: nichts</translation>
    </message>
    <message>
        <source>only the second one runs</source>
        <extracomment>lessons/chapters/drift/drawing/projection.cpp</extracomment>
        <translation>nur die zweite läuft</translation>
    </message>
    <message>
        <source>removed: ∇p, drawn ×%1</source>
        <extracomment>lessons/chapters/drift/drawing/projection.cpp</extracomment>
        <translation>entfernt: ∇p, Maßstab ×%1</translation>
    </message>
    <message>
        <source>still solving for the pressure</source>
        <extracomment>lessons/chapters/drift/drawing/projection.cpp</extracomment>
        <translation>der Druck wird noch berechnet</translation>
    </message>
    <message>
        <source>Take away the squeezing, and swirls are left.</source>
        <extracomment>lessons/chapters/drift/projection.cpp</extracomment>
        <translation>Nimm das Stauchen weg, und es bleiben Wirbel.</translation>
    </message>
    <message>
        <source>Pressure sweeps</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Druckdurchgänge</translation>
    </message>
    <message>
        <source>Gauss-Seidel passes in each projection.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Gauß-Seidel-Durchgänge in jeder Projektion.</translation>
    </message>
    <message>
        <source>First comes</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Zuerst kommt</translation>
    </message>
    <message>
        <source>Swaps the places of diffusion and advection in the frame.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Vertauscht Diffusion und Advektion im Frame.</translation>
    </message>
    <message>
        <source>Add force</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Antreiben</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Diffundieren</translation>
    </message>
    <message>
        <source>Project</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Projizieren</translation>
    </message>
    <message>
        <source>Project again</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Erneut projizieren</translation>
    </message>
    <message>
        <source>Damp</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Dämpfen</translation>
    </message>
    <message>
        <source>Divergence</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Divergenz</translation>
    </message>
    <message>
        <source>Pressure</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Curl</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Hasty</source>
        <extracomment>lessons/chapters/drift/projection.cpp</extracomment>
        <translation>Hastig</translation>
    </message>
    <message>
        <source>Thorough</source>
        <extracomment>lessons/chapters/drift/projection.cpp</extracomment>
        <translation>Gründlich</translation>
    </message>
    <message>
        <source>no projection</source>
        <extracomment>lessons/chapters/drift/projection.cpp</extracomment>
        <translation>keine Projektion</translation>
    </message>
    <message>
        <source>index %1 + %2·%3 = %4</source>
        <extracomment>lessons/chapters/drift/drawing/velocity.cpp</extracomment>
        <translation>Index %1 + %2·%3 = %4</translation>
    </message>
    <message>
        <source>Force</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>How hard the noise pushes, in cells a second gained each second.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Wie stark das Rauschen schiebt: um wie viele Zellen pro Sekunde die Geschwindigkeit in jeder Sekunde wächst.</translation>
    </message>
    <message>
        <source>Damping</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>The share of its velocity that a cell keeps each frame.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Der Anteil ihrer Geschwindigkeit, den eine Zelle in jedem Frame behält.</translation>
    </message>
    <message>
        <source>Time step</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>dt: the simulated seconds in one frame.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>dt: die simulierten Sekunden in einem Frame.</translation>
    </message>
    <message>
        <source>Push on</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Kraft auf</translation>
    </message>
    <message>
        <source>Pushing every other cell halves the work.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Nur jede zweite Zelle zu schieben halbiert die Arbeit.</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Every cell</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Jede Zelle</translation>
    </message>
    <message>
        <source>Reference speed</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Bezugstempo</translation>
    </message>
    <message>
        <source>The speed that is drawn at full length, in cells a second.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Die Geschwindigkeit, die in voller Länge gezeichnet wird, in Zellen pro Sekunde.</translation>
    </message>
    <message>
        <source>Colour by</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>The field that is painted behind. Warm is above zero and cool below.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Das Feld, das im Hintergrund gemalt wird. Warme Farben liegen über null, kalte darunter.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>vx</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>vx</translation>
    </message>
    <message>
        <source>vy</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>vy</translation>
    </message>
    <message>
        <source>Store a velocity in every cell: now it remembers.</source>
        <extracomment>lessons/chapters/drift/velocity.cpp</extracomment>
        <translation>Jede Zelle speichert eine Geschwindigkeit: Jetzt erinnert sie sich.</translation>
    </message>
    <message>
        <source>Drag to stir  ·  Shift-click to inspect a cell</source>
        <extracomment>lessons/chapters/drift/advection.cpp</extracomment>
        <translation>Ziehen rührt um  ·  Umschalt+Klick untersucht eine Zelle</translation>
    </message>
    <message>
        <source>Forgetful</source>
        <extracomment>lessons/chapters/drift/velocity.cpp</extracomment>
        <translation>Vergesslich</translation>
    </message>
    <message>
        <source>Stubborn</source>
        <extracomment>lessons/chapters/drift/velocity.cpp</extracomment>
        <translation>Stur</translation>
    </message>
    <message>
        <source>RMS divergence</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>RMS-Divergenz</translation>
    </message>
    <message>
        <source>vy along the row</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>vy entlang der Zeile</translation>
    </message>
    <message>
        <source>The force has been adding speed with too little to take it away, and a cell has passed a million cells a second.</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Die Kraft hat immer weiter beschleunigt, und zu wenig hat gebremst. Nun ist eine Zelle schneller als eine Million Zellen pro Sekunde.</translation>
    </message>
    <message>
        <source>hardly any memory</source>
        <extracomment>lessons/chapters/drift/velocity.cpp</extracomment>
        <translation>kaum Gedächtnis</translation>
    </message>
    <message>
        <source>top speed</source>
        <extracomment>lessons/chapters/drift/velocity.cpp</extracomment>
        <translation>Endtempo</translation>
    </message>
    <message>
        <source>wall %1</source>
        <extracomment>lessons/chapters/drift/drawing/walls.cpp</extracomment>
        <translation>Wand %1</translation>
    </message>
    <message>
        <source>pick one beside a wall</source>
        <extracomment>lessons/chapters/drift/drawing/walls.cpp</extracomment>
        <translation>wähle eine an der Wand</translation>
    </message>
    <message>
        <source>A ring of mirror cells keeps the fluid in.</source>
        <extracomment>lessons/chapters/drift/walls.cpp</extracomment>
        <translation>Ein Ring aus Spiegelzellen hält das Fluid im Kasten.</translation>
    </message>
    <message>
        <source>Walls</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Off leaves the ring of wall cells at zero.</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Bei „Aus“ bleibt der Ring der Wandzellen auf null.</translation>
    </message>
    <message>
        <source>On</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Aus</translation>
    </message>
    <message>
        <source>RMS speed through the walls</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>RMS-Tempo durch die Wände</translation>
    </message>
    <message>
        <source>no walls</source>
        <extracomment>lessons/chapters/drift/walls.cpp</extracomment>
        <translation>keine Wände</translation>
    </message>
    <message>
        <source>it is empty</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>der Inhalt ist leer</translation>
    </message>
    <message>
        <source>it is not an experiment, which is a JSON object</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>das ist kein Experiment, denn ein Experiment ist ein JSON-Objekt</translation>
    </message>
    <message>
        <source>its JSON is damaged on line %1 (%2)%3</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>das JSON ist in Zeile %1 beschädigt (%2)%3</translation>
    </message>
    <message>
        <source>; it seems to be cut short</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>; anscheinend fehlt das Ende</translation>
    </message>
    <message>
        <source>; numbers need a decimal point</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>; Zahlen brauchen einen Dezimalpunkt</translation>
    </message>
    <message>
        <source>key</source>
        <extracomment>lessons/course/files/json_reading.cpp</extracomment>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>%1 ist doppelt angegeben</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <extracomment>lessons/course/files/json_reading.cpp</extracomment>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>%1 must be a number or a word</source>
        <extracomment>lessons/course/files/json_reading.cpp</extracomment>
        <translation>%1 muss eine Zahl oder ein Wort sein</translation>
    </message>
    <message>
        <source>%1 must be an object, in { }</source>
        <extracomment>lessons/course/files/json_reading.cpp</extracomment>
        <translation>%1 muss ein Objekt sein, in { }</translation>
    </message>
    <message>
        <source>%1 must be a list, in [ ]</source>
        <extracomment>lessons/course/files/json_reading.cpp</extracomment>
        <translation>%1 muss eine Liste sein, in [ ]</translation>
    </message>
    <message>
        <source>parameter</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>an event</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>ein Ereignis</translation>
    </message>
    <message>
        <source>a row</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>eine Zeile</translation>
    </message>
    <message>
        <source>a value</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>every value must be a number within ±1000000</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>jeder Wert muss eine Zahl im Bereich ±1000000 sein</translation>
    </message>
    <message>
        <source>the table is %1x%2, but the field is %3x%4</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>die Tabelle hat die Größe %1x%2, das Feld aber %3x%4</translation>
    </message>
    <message>
        <source>it has format %1, and this Spindrift reads only up to format %2; it needs a newer version</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>das ist Format %1, aber dieses Spindrift liest nur bis Format %2; du brauchst eine neuere Version</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <extracomment>app/ui/panes/text/picture_file.cpp</extracomment>
        <translation>der Inhalt überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>it has %1 events, and the limit is %2</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>es sind %1 Ereignisse, erlaubt sind höchstens %2</translation>
    </message>
    <message>
        <source>event %1</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>Ereignis %1</translation>
    </message>
    <message>
        <source>cannot open &apos;%1&apos;</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>kann &apos;%1&apos; nicht öffnen</translation>
    </message>
    <message>
        <source>this run has %1 events, and a file holds at most %2</source>
        <extracomment>lessons/course/files/experiment_writer.cpp</extracomment>
        <translation>dieser Lauf hat %1 Ereignisse, eine Datei fasst aber höchstens %2</translation>
    </message>
    <message>
        <source>this run would take more than the limit of %1 MiB</source>
        <extracomment>lessons/course/files/experiment_writer.cpp</extracomment>
        <translation>dieser Lauf würde die Grenze von %1 MiB überschreiten</translation>
    </message>
    <message>
        <source>Your progress was stored by a newer Spindrift. It is left as it is, and what you do now will not be stored.</source>
        <extracomment>lessons/course/files/progress_store.cpp</extracomment>
        <translation>Dein Fortschritt wurde von einem neueren Spindrift gespeichert. Er bleibt unverändert, und was du jetzt tust, wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Your stored progress in &apos;%1&apos; cannot be read. It is left as it is, and what you do now will not be stored.</source>
        <extracomment>lessons/course/files/progress_store.cpp</extracomment>
        <translation>Dein gespeicherter Fortschritt in &apos;%1&apos; lässt sich nicht lesen. Er bleibt unverändert, und was du jetzt tust, wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Your stored progress was damaged, and has been set aside as &apos;%1&apos;.</source>
        <extracomment>lessons/course/files/progress_store.cpp</extracomment>
        <translation>Dein gespeicherter Fortschritt war beschädigt und wurde als &apos;%1&apos; beiseitegelegt.</translation>
    </message>
    <message>
        <source>another copy of Spindrift keeps &apos;%1&apos; locked</source>
        <extracomment>lessons/course/files/progress_store.cpp</extracomment>
        <translation>ein anderes laufendes Spindrift hält &apos;%1&apos; gesperrt</translation>
    </message>
    <message>
        <source>Your progress is not being stored: %1</source>
        <extracomment>lessons/course/files/progress_store.cpp</extracomment>
        <translation>Dein Fortschritt wird nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>Grip</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Mitnahme</translation>
    </message>
    <message>
        <source>The share of the gap to the brush&apos;s velocity that the fluid under it closes in a frame.</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Der Anteil, um den das Fluid unter dem Pinsel in einem Frame zu dessen Geschwindigkeit aufholt.</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>The share of its room for dye that a cell under the brush fills in a frame.</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Welchen Anteil ihres noch freien Platzes eine Zelle unter dem Pinsel in einem Frame mit Farbstoff füllt.</translation>
    </message>
    <message>
        <source>Join the dots</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Punkte verbinden</translation>
    </message>
    <message>
        <source>On paints the whole way since the last frame. Off paints only its end.</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Eingeschaltet wird der ganze Weg seit dem letzten Frame gemalt, ausgeschaltet nur sein Ende.</translation>
    </message>
    <message>
        <source>Automatic hand</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Automatische Hand</translation>
    </message>
    <message>
        <source>Paints by itself, until you first press.</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Malt von selbst, bis du zum ersten Mal drückst.</translation>
    </message>
    <message>
        <source>Towards the brush&apos;s velocity</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>Hin zur Pinselgeschwindigkeit</translation>
    </message>
    <message>
        <source>brush</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>weight</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>The pointer pushes the fluid, and paints it.</source>
        <extracomment>lessons/chapters/further/brush.cpp</extracomment>
        <translation>Der Zeiger schiebt das Fluid an und färbt es.</translation>
    </message>
    <message>
        <source>Drag to paint  ·  Shift-click to plot a cell</source>
        <extracomment>lessons/chapters/further/brush.cpp</extracomment>
        <translation>Zieh, um zu malen  ·  Umschalt+Klick zeigt eine Zelle im Diagramm</translation>
    </message>
    <message>
        <source>Fire</source>
        <extracomment>lessons/chapters/further/brush.cpp</extracomment>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Pen</source>
        <extracomment>lessons/chapters/further/brush.cpp</extracomment>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Oar</source>
        <extracomment>lessons/chapters/further/brush.cpp</extracomment>
        <translation>Ruder</translation>
    </message>
    <message>
        <source>speed of the brush</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>Pinselgeschwindigkeit</translation>
    </message>
    <message>
        <source>Total dye</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Farbstoffmenge</translation>
    </message>
    <message>
        <source>no grip</source>
        <extracomment>lessons/chapters/further/brush.cpp</extracomment>
        <translation>keine Mitnahme</translation>
    </message>
    <message>
        <source>t = %1</source>
        <extracomment>lessons/chapters/further/drawing/cavity.cpp</extracomment>
        <translation>t = %1</translation>
    </message>
    <message>
        <source>vx, from floor to lid</source>
        <extracomment>lessons/chapters/further/drawing/cavity.cpp</extracomment>
        <translation>vx, vom Boden zum Deckel</translation>
    </message>
    <message>
        <source>vy, from left to right</source>
        <extracomment>lessons/chapters/further/drawing/cavity.cpp</extracomment>
        <translation>vy, von links nach rechts</translation>
    </message>
    <message>
        <source>published, for Re = 100</source>
        <extracomment>lessons/chapters/further/drawing/cavity.cpp</extracomment>
        <translation>Literatur, für Re = 100</translation>
    </message>
    <message>
        <source>largest gap %1</source>
        <extracomment>lessons/chapters/further/drawing/cavity.cpp</extracomment>
        <translation>max. Abweichung %1</translation>
    </message>
    <message>
        <source>Under the lid, in this column</source>
        <extracomment>lessons/chapters/further/cavity_vocabulary.h</extracomment>
        <translation>Unter dem Deckel, in dieser Spalte</translation>
    </message>
    <message>
        <source>lid</source>
        <extracomment>lessons/chapters/further/cavity_vocabulary.h</extracomment>
        <translation>Deckel</translation>
    </message>
    <message>
        <source>top cell</source>
        <extracomment>lessons/chapters/further/cavity_vocabulary.h</extracomment>
        <translation>oberste Zelle</translation>
    </message>
    <message>
        <source>Reynolds number</source>
        <extracomment>lessons/chapters/drift/navier_stokes.cpp</extracomment>
        <translation>Reynolds-Zahl</translation>
    </message>
    <message>
        <source>The lid&apos;s speed times the box&apos;s side, over the viscosity. Higher is runnier.</source>
        <extracomment>lessons/chapters/further/cavity_vocabulary.h</extracomment>
        <translation>Geschwindigkeit des Deckels mal Seitenlänge des Kastens, geteilt durch die Viskosität. Je höher, desto dünnflüssiger.</translation>
    </message>
    <message>
        <source>Size</source>
        <extracomment>lessons/chapters/further/cavity_vocabulary.h</extracomment>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Cells along each side.</source>
        <extracomment>lessons/chapters/further/cavity_vocabulary.h</extracomment>
        <translation>Zellen pro Seite.</translation>
    </message>
    <message>
        <source>No-slip walls</source>
        <extracomment>lessons/chapters/further/cavity_vocabulary.h</extracomment>
        <translation>Haftbedingung</translation>
    </message>
    <message>
        <source>Off lets the fluid slide along the sides and the floor. The lid always drags it.</source>
        <extracomment>lessons/chapters/further/cavity_vocabulary.h</extracomment>
        <translation>Ausgeschaltet gleitet das Fluid an den Seiten und am Boden entlang. Der Deckel nimmt es immer mit.</translation>
    </message>
    <message>
        <source>Warm start</source>
        <extracomment>lessons/chapters/further/cavity_vocabulary.h</extracomment>
        <translation>Warmstart</translation>
    </message>
    <message>
        <source>Each projection starts from the pressure that it reached a frame ago, instead of zero.</source>
        <extracomment>lessons/chapters/further/cavity_vocabulary.h</extracomment>
        <translation>Jede Projektion beginnt nicht bei null, sondern mit dem Druck, den sie einen Frame zuvor erreicht hat.</translation>
    </message>
    <message>
        <source>Is it right? Our solver against a published table.</source>
        <extracomment>lessons/chapters/further/cavity.cpp</extracomment>
        <translation>Stimmt das auch? Unser Löser im Vergleich mit einer veröffentlichten Tabelle.</translation>
    </message>
    <message>
        <source>Drag to disturb it  ·  Shift-click to plot a cell</source>
        <extracomment>lessons/chapters/further/cavity.cpp</extracomment>
        <translation>Ziehen stört die Strömung  ·  Umschalt+Klick zeigt eine Zelle im Diagramm</translation>
    </message>
    <message>
        <source>Published</source>
        <extracomment>lessons/chapters/further/cavity.cpp</extracomment>
        <translation>Literatur</translation>
    </message>
    <message>
        <source>Runny</source>
        <extracomment>lessons/chapters/further/cavity.cpp</extracomment>
        <translation>Dünn</translation>
    </message>
    <message>
        <source>largest gap to the table</source>
        <extracomment>lessons/chapters/further/cavity_vocabulary.h</extracomment>
        <translation>max. Abweichung von der Tabelle</translation>
    </message>
    <message>
        <source>eye of the eddy, x</source>
        <extracomment>lessons/chapters/further/cavity_vocabulary.h</extracomment>
        <translation>Wirbelkern, x</translation>
    </message>
    <message>
        <source>eye of the eddy, y</source>
        <extracomment>lessons/chapters/further/cavity_vocabulary.h</extracomment>
        <translation>Wirbelkern, y</translation>
    </message>
    <message>
        <source>Gap to the table</source>
        <extracomment>lessons/chapters/further/cavity.cpp</extracomment>
        <translation>Abweichung von Tabelle</translation>
    </message>
    <message>
        <source>The table is for Re = 100, so the gap to it is no error here.</source>
        <extracomment>lessons/chapters/further/cavity_vocabulary.h</extracomment>
        <translation>Die Tabelle gilt für Re = 100. Eine Abweichung von ihr ist hier also kein Fehler.</translation>
    </message>
    <message>
        <source>The pressure has lagged so far behind the flow that it pushed the wrong way. Give it more sweeps.</source>
        <extracomment>lessons/chapters/further/cavity_vocabulary.h</extracomment>
        <translation>Der Druck hinkte der Strömung so weit hinterher, dass er in die falsche Richtung gedrückt hat. Gib ihm mehr Durchgänge.</translation>
    </message>
    <message>
        <source>slippery walls</source>
        <extracomment>lessons/chapters/further/cavity.cpp</extracomment>
        <translation>rutschige Wände</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Kohäsion</translation>
    </message>
    <message>
        <source>c: the pull between two particles on one spot. It falls to nothing at the range.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>c: der Zug zwischen zwei Teilchen am selben Ort. Bis zum Ende der Reichweite fällt er auf null.</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>L: particles farther apart than this do not attract.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>L: Teilchen, die weiter voneinander entfernt sind, ziehen sich nicht an.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>The pressure for each unit of density above rest.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Der Druck pro Einheit, um die die Dichte über der Ruhedichte liegt.</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Viskosität</translation>
    </message>
    <message>
        <source>How much of their closing speed two approaching neighbours share.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Wie stark zwei Nachbarn, die sich einander nähern, ihre Geschwindigkeiten angleichen.</translation>
    </message>
    <message>
        <source>Particles</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Teilchen</translation>
    </message>
    <message>
        <source>How much metal there is.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Wie viel Metall es gibt.</translation>
    </message>
    <message>
        <source>First shape</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Anfangsform</translation>
    </message>
    <message>
        <source>How the metal lies in frame 0.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Wie das Metall in Frame 0 liegt.</translation>
    </message>
    <message>
        <source>Beads</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Perlen</translation>
    </message>
    <message>
        <source>Square</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Oval</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Oval</translation>
    </message>
    <message>
        <source>Two drops</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Zwei Tropfen</translation>
    </message>
    <message>
        <source>Ring</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Tip the tray</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Tablett kippen</translation>
    </message>
    <message>
        <source>The speed towards the near edge that each frame adds.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Die Geschwindigkeit zum vorderen Rand hin, die in jedem Frame hinzukommt.</translation>
    </message>
    <message>
        <source>Hollow</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Mulde</translation>
    </message>
    <message>
        <source>The pull towards the middle of the tray, for each unit of distance from it.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Der Zug zur Mitte des Tabletts, pro Einheit Abstand von ihr.</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Bremsung</translation>
    </message>
    <message>
        <source>The share of its speed that a particle loses to the tray each frame.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Der Anteil seiner Geschwindigkeit, den ein Teilchen in jedem Frame an das Tablett verliert.</translation>
    </message>
    <message>
        <source>Heat</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>A kick in a random direction, for each particle in each frame.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Ein Stoß in zufälliger Richtung, für jedes Teilchen in jedem Frame.</translation>
    </message>
    <message>
        <source>Pointer&apos;s strength</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Stärke des Zeigers</translation>
    </message>
    <message>
        <source>How hard the pointer parts the metal, or gathers it while pressed.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Wie kräftig der Zeiger das Metall teilt oder, bei gedrückter Taste, zusammenzieht.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Automatik</translation>
    </message>
    <message>
        <source>Show the pulls</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Zugkräfte zeigen</translation>
    </message>
    <message>
        <source>Draws each particle, and the sum of the pulls on it.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Zeichnet jedes Teilchen und die Summe der Zugkräfte, die daran angreifen.</translation>
    </message>
    <message>
        <source>Relief</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Relief</translation>
    </message>
    <message>
        <source>How tall the made-up height is, whose slope gives the normals.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Wie groß die erfundene Höhe ist, aus deren Steigung sich die Normalen ergeben.</translation>
    </message>
    <message>
        <source>Colour</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Only the colour. The presets change the motion to match.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Nur die Farbe. Die Voreinstellungen passen auch die Bewegung an.</translation>
    </message>
    <message>
        <source>Silver</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Gold</source>
        <extracomment>lessons/chapters/further/cohesion.cpp</extracomment>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Copper</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Kupfer</translation>
    </message>
    <message>
        <source>Tempered</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Anlauffarben</translation>
    </message>
    <message>
        <source>Picked particle</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Gewähltes Teilchen</translation>
    </message>
    <message>
        <source>The particle that is inspected and plotted.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Das Teilchen, das untersucht und im Diagramm gezeigt wird.</translation>
    </message>
    <message>
        <source>From outside</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Von außen</translation>
    </message>
    <message>
        <source>slope</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Gefälle</translation>
    </message>
    <message>
        <source>heat</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>pointer</source>
        <extracomment>lessons/chapters/drift/figures/lines.cpp</extracomment>
        <translation>Zeiger</translation>
    </message>
    <message>
        <source>v</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>v</translation>
    </message>
    <message>
        <source>Everyone in range pulls</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Alle in Reichweite ziehen</translation>
    </message>
    <message>
        <source>offset</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>pull</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Zug</translation>
    </message>
    <message>
        <source>last pull</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>letzter Zug</translation>
    </message>
    <message>
        <source>sum</source>
        <extracomment>lessons/chapters/drift/navier_stokes.cpp</extracomment>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Only the crowded push</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Schub nur im Gedränge</translation>
    </message>
    <message>
        <source>push</source>
        <extracomment>lessons/chapters/drift/figures/velocity.cpp</extracomment>
        <translation>Schub</translation>
    </message>
    <message>
        <source>density</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>pressure</source>
        <extracomment>lessons/chapters/drift/drawing/navier_stokes.cpp</extracomment>
        <translation>Druck</translation>
    </message>
    <message>
        <source>total</source>
        <extracomment>app/ui/panes/plots/titled_chart.cpp</extracomment>
        <translation>gesamt</translation>
    </message>
    <message>
        <source>kinetic</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>kinetisch</translation>
    </message>
    <message>
        <source>separate drops</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>einzelne Tropfen</translation>
    </message>
    <message>
        <source>wide (+) or tall (−)</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>breit (+) oder hoch (−)</translation>
    </message>
    <message>
        <source>narrowest over widest</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>kleinste durch größte Breite</translation>
    </message>
    <message>
        <source>Drops</source>
        <extracomment>lessons/chapters/further/cohesion.cpp</extracomment>
        <translation>Tropfen</translation>
    </message>
    <message>
        <source>particle %1</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Teilchen %1</translation>
    </message>
    <message>
        <source>A particle&apos;s speed has passed a million units.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Die Geschwindigkeit eines Teilchens hat eine Million Einheiten überschritten.</translation>
    </message>
    <message>
        <source>Particles attract, and drops round themselves off.</source>
        <extracomment>lessons/chapters/further/cohesion.cpp</extracomment>
        <translation>Teilchen ziehen sich an, und Tropfen werden von selbst rund.</translation>
    </message>
    <message>
        <source>Hover to cut the metal  ·  Press to gather it, and let go to fling it</source>
        <extracomment>lessons/chapters/further/cohesion.cpp</extracomment>
        <translation>Der Zeiger zerteilt das Metall  ·  Drücken sammelt es, Loslassen schleudert es weg</translation>
    </message>
    <message>
        <source>Mercury</source>
        <extracomment>lessons/chapters/further/cohesion.cpp</extracomment>
        <translation>Quecksilber</translation>
    </message>
    <message>
        <source>Simmer</source>
        <extracomment>lessons/chapters/further/cohesion.cpp</extracomment>
        <translation>Köcheln</translation>
    </message>
    <message>
        <source>Pour</source>
        <extracomment>lessons/chapters/further/cohesion.cpp</extracomment>
        <translation>Gießen</translation>
    </message>
    <message>
        <source>no cohesion</source>
        <extracomment>lessons/chapters/further/cohesion.cpp</extracomment>
        <translation>keine Kohäsion</translation>
    </message>
    <message>
        <source>autoplay</source>
        <extracomment>lessons/chapters/further/drawing/cohesion.cpp</extracomment>
        <translation>Automatik</translation>
    </message>
    <message>
        <source>Dye at first</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Anfangsmuster</translation>
    </message>
    <message>
        <source>What the dye looks like in frame 0.</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Wie der Farbstoff in Frame 0 verteilt ist.</translation>
    </message>
    <message>
        <source>Stripes</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Chequers</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Karos</translation>
    </message>
    <message>
        <source>Blob</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Tropfen</translation>
    </message>
    <message>
        <source>Slotted disc</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Schlitzscheibe</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Taps</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Zuläufe</translation>
    </message>
    <message>
        <source>How many places keep pouring dye.</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>An wie vielen Stellen ständig Farbstoff nachfließt.</translation>
    </message>
    <message>
        <source>Fade</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Verblassen</translation>
    </message>
    <message>
        <source>The rate at which dye vanishes: a second leaves exp(−fade) of it.</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Die Rate, mit der Farbstoff verschwindet: Nach einer Sekunde ist der Anteil exp(−Rate) übrig.</translation>
    </message>
    <message>
        <source>Carry dye</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Mitführen</translation>
    </message>
    <message>
        <source>Whether the flow moves the dye.</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Ob die Strömung den Farbstoff bewegt.</translation>
    </message>
    <message>
        <source>How an amount of dye becomes a colour.</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Wie aus einer Menge Farbstoff eine Farbe wird.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Wärmebild</translation>
    </message>
    <message>
        <source>Arrows</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Draws the velocity over the dye.</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Zeichnet die Geschwindigkeit über den Farbstoff.</translation>
    </message>
    <message>
        <source>Brush radius</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Pinselradius</translation>
    </message>
    <message>
        <source>Of what the pointer leaves, in cells.</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Der Radius der Spur, die der Zeiger hinterlässt, in Zellen.</translation>
    </message>
    <message>
        <source>total dye</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>Farbstoffmenge</translation>
    </message>
    <message>
        <source>put in, less faded</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>zugeführt − verblasst</translation>
    </message>
    <message>
        <source>dye in the cell</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>Farbstoff in der Zelle</translation>
    </message>
    <message>
        <source>most in a cell</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>größter Zellwert</translation>
    </message>
    <message>
        <source>contrast</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Dye along the row</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Farbstoff längs der Zeile</translation>
    </message>
    <message>
        <source>Dye from upstream</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>Farbstoff von stromauf</translation>
    </message>
    <message>
        <source>new dye</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>neuer Wert</translation>
    </message>
    <message>
        <source>Pour in a colour, and see where the water goes.</source>
        <extracomment>lessons/chapters/further/dye.cpp</extracomment>
        <translation>Gieß Farbe hinein und sieh, wohin das Wasser fließt.</translation>
    </message>
    <message>
        <source>Click to drop a blot  ·  Shift-click to plot a cell</source>
        <extracomment>lessons/chapters/further/dye.cpp</extracomment>
        <translation>Ein Klick setzt einen Klecks  ·  Umschalt+Klick zeigt eine Zelle im Diagramm</translation>
    </message>
    <message>
        <source>Plumes</source>
        <extracomment>lessons/chapters/further/dye.cpp</extracomment>
        <translation>Fahnen</translation>
    </message>
    <message>
        <source>Marbling</source>
        <extracomment>lessons/chapters/further/dye.cpp</extracomment>
        <translation>Marmor</translation>
    </message>
    <message>
        <source>Wisps</source>
        <extracomment>lessons/chapters/further/dye.cpp</extracomment>
        <translation>Schleier</translation>
    </message>
    <message>
        <source>dye left behind</source>
        <extracomment>lessons/chapters/further/dye.cpp</extracomment>
        <translation>Farbstoff bleibt liegen</translation>
    </message>
    <message>
        <source>Jets</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Düsen</translation>
    </message>
    <message>
        <source>How many nozzles are open.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Wie viele Düsen offen sind.</translation>
    </message>
    <message>
        <source>Jet speed</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Düsentempo</translation>
    </message>
    <message>
        <source>v: the speed at which water leaves the middle nozzle.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>v: die Geschwindigkeit, mit der das Wasser die mittlere Düse verlässt.</translation>
    </message>
    <message>
        <source>Fan</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Fächer</translation>
    </message>
    <message>
        <source>The angle between neighbouring jets, in radians.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Der Winkel zwischen benachbarten Fontänen, im Bogenmaß.</translation>
    </message>
    <message>
        <source>Sway</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Schwenk</translation>
    </message>
    <message>
        <source>The jets swing to and fro by this many radians.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Um diesen Winkel schwenken die Fontänen hin und her, im Bogenmaß.</translation>
    </message>
    <message>
        <source>How much water there is. More particles make it deeper.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Wie viel Wasser es gibt. Mit mehr Teilchen wird es tiefer.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>g: the downward speed that each frame adds.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>g: die Geschwindigkeit nach unten, die in jedem Frame hinzukommt.</translation>
    </message>
    <message>
        <source>Boats</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Boote</translation>
    </message>
    <message>
        <source>Tugs and yachts in turn.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Abwechselnd Schlepper und Jachten.</translation>
    </message>
    <message>
        <source>Splash</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Aufprall</translation>
    </message>
    <message>
        <source>The share of its speed that a landing drop passes to the ripples.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Der Anteil seiner Geschwindigkeit, den ein landender Tropfen an die Kräuselwellen abgibt.</translation>
    </message>
    <message>
        <source>Ripple coupling</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Wellenkopplung</translation>
    </message>
    <message>
        <source>c: how hard each column pulls on its neighbours. Ripples travel at √c.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>c: wie stark jede Spalte an ihren Nachbarn zieht. Kräuselwellen laufen mit √c.</translation>
    </message>
    <message>
        <source>Ripple friction</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Wellenreibung</translation>
    </message>
    <message>
        <source>f: the share of its speed that a ripple loses each frame.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>f: der Anteil ihrer Geschwindigkeit, den eine Kräuselwelle in jedem Frame verliert.</translation>
    </message>
    <message>
        <source>Refractive index</source>
        <extracomment>lessons/chapters/further/figures/fountain.cpp</extracomment>
        <translation>Brechungsindex</translation>
    </message>
    <message>
        <source>n: 1 for air, 1.33 for water and 2.42 for diamond.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>n: 1 für Luft, 1,33 für Wasser und 2,42 für Diamant.</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Its angle from overhead, in degrees towards the left.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Sein Winkel zur Senkrechten, in Grad nach links.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Spiegelung</translation>
    </message>
    <message>
        <source>How strongly the town and the boats are mirrored.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Wie stark sich die Stadt und die Boote spiegeln.</translation>
    </message>
    <message>
        <source>Show the workings</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Innenleben zeigen</translation>
    </message>
    <message>
        <source>Draws the particles, their level, and the picked column&apos;s ray.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Zeichnet die Teilchen, ihren Pegel und den Lichtstrahl der gewählten Spalte.</translation>
    </message>
    <message>
        <source>Picked column</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Gewählte Spalte</translation>
    </message>
    <message>
        <source>The column of the surface that is inspected and plotted.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Die Spalte der Oberfläche, die untersucht und im Diagramm gezeigt wird.</translation>
    </message>
    <message>
        <source>Out of the nozzle</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Aus der Düse</translation>
    </message>
    <message>
        <source>jet</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Düse</translation>
    </message>
    <message>
        <source>particle</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Teilchen</translation>
    </message>
    <message>
        <source>One column of the ripples</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Eine Spalte der Kräuselwellen</translation>
    </message>
    <message>
        <source>top of the jet</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Spitze der Fontäne</translation>
    </message>
    <message>
        <source>particles in the air</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Teilchen in der Luft</translation>
    </message>
    <message>
        <source>ripples, RMS</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Wellen, RMS</translation>
    </message>
    <message>
        <source>ray in the water, degrees</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Strahl im Wasser, Grad</translation>
    </message>
    <message>
        <source>brightest place on the floor</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>hellste Stelle am Grund</translation>
    </message>
    <message>
        <source>Moonlight on the floor</source>
        <extracomment>lessons/chapters/further/fountain.cpp</extracomment>
        <translation>Mondlicht am Grund</translation>
    </message>
    <message>
        <source>x</source>
        <extracomment>lessons/chapters/further/fountain.cpp</extracomment>
        <translation>x</translation>
    </message>
    <message>
        <source>top of a lone jet v²/2g</source>
        <extracomment>lessons/chapters/further/fountain.cpp</extracomment>
        <translation>Höhe einer Einzelfontäne v²/2g</translation>
    </message>
    <message>
        <source>ray under level water</source>
        <extracomment>lessons/chapters/further/fountain.cpp</extracomment>
        <translation>Strahl unter glattem Wasser</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>k + 4c + 2f</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>k + 4c + 2f</translation>
    </message>
    <message>
        <source>The ripples are a chain of springs, which is stable only while k + 4c + 2f is below 4.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Die Kräuselwellen sind eine Federkette, und die ist nur stabil, solange k + 4c + 2f unter 4 bleibt.</translation>
    </message>
    <message>
        <source>A particle or a ripple has passed a million units.</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Ein Teilchen oder eine Kräuselwelle hat eine Million Einheiten überschritten.</translation>
    </message>
    <message>
        <source>One surface carries boats and bends moonlight.</source>
        <extracomment>lessons/chapters/further/fountain.cpp</extracomment>
        <translation>Eine einzige Oberfläche trägt Boote und bricht das Mondlicht.</translation>
    </message>
    <message>
        <source>Press in the sky to aim the fountain  ·  Sweep through the water to make waves</source>
        <extracomment>lessons/chapters/further/fountain.cpp</extracomment>
        <translation>Drück in den Himmel, um zu zielen  ·  Fahr durchs Wasser, um Wellen zu machen</translation>
    </message>
    <message>
        <source>Plume</source>
        <extracomment>lessons/chapters/further/fountain.cpp</extracomment>
        <translation>Garbe</translation>
    </message>
    <message>
        <source>Gala</source>
        <extracomment>lessons/chapters/further/fountain.cpp</extracomment>
        <translation>Gala</translation>
    </message>
    <message>
        <source>Arches</source>
        <extracomment>lessons/chapters/further/fountain.cpp</extracomment>
        <translation>Bögen</translation>
    </message>
    <message>
        <source>Geyser</source>
        <extracomment>lessons/chapters/further/fountain.cpp</extracomment>
        <translation>Geysir</translation>
    </message>
    <message>
        <source>Snell&apos;s law</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Brechungsgesetz</translation>
    </message>
    <message>
        <source>in air</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>in Luft</translation>
    </message>
    <message>
        <source>normal</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>in water</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>in Wasser</translation>
    </message>
    <message>
        <source>sine in air</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Sinus in Luft</translation>
    </message>
    <message>
        <source>sine in water</source>
        <extracomment>lessons/chapters/further/fountain_vocabulary.h</extracomment>
        <translation>Sinus in Wasser</translation>
    </message>
    <message>
        <source>no ripples and no refraction</source>
        <extracomment>lessons/chapters/further/fountain.cpp</extracomment>
        <translation>weder Kräuselwellen noch Brechung</translation>
    </message>
    <message>
        <source>velocity</source>
        <extracomment>lessons/chapters/further/drawing/gpu_fluid.cpp</extracomment>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>dye</source>
        <extracomment>lessons/chapters/further/drawing/gpu_fluid.cpp</extracomment>
        <translation>Farbstoff</translation>
    </message>
    <message>
        <source>Passes of the pressure shader in each frame.</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Wie oft der Druck-Shader in jedem Frame läuft.</translation>
    </message>
    <message>
        <source>Passes of the diffusion shader in each frame.</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Wie oft der Diffusions-Shader in jedem Frame läuft.</translation>
    </message>
    <message>
        <source>Cells along each side, and so texels.</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Zellen pro Seite, und damit auch Texel.</translation>
    </message>
    <message>
        <source>The sweeps start from the last frame&apos;s pressure, instead of from zero.</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Die Durchgänge beginnen nicht bei null, sondern mit dem Druck des vorigen Frames.</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Auf der CPU</translation>
    </message>
    <message>
        <source>For the pressure. The GPU has no choice: it always uses Jacobi&apos;s method.</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Gilt für den Druck. Die GPU hat keine Wahl: Sie nimmt immer das Jacobi-Verfahren.</translation>
    </message>
    <message>
        <source>Jacobi</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Jacobi</translation>
    </message>
    <message>
        <source>Gauss-Seidel</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Gauß-Seidel</translation>
    </message>
    <message>
        <source>The rate at which dye fades, per second.</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Die Rate, mit der Farbstoff verblasst, pro Sekunde.</translation>
    </message>
    <message>
        <source>First swirl</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Anfangswirbel</translation>
    </message>
    <message>
        <source>The speed of the four whirls of frame 0, in widths of the tank a second.</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Die Geschwindigkeit der vier Wirbel in Frame 0, in Tankbreiten pro Sekunde.</translation>
    </message>
    <message>
        <source>The jets push</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Die Düsen schieben</translation>
    </message>
    <message>
        <source>Four neighbours&apos; pressures</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Der Druck der vier Nachbarn</translation>
    </message>
    <message>
        <source>The dye, traced back</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Farbstoff, zurückverfolgt</translation>
    </message>
    <message>
        <source>largest |GPU − CPU|</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>max. |GPU − CPU|</translation>
    </message>
    <message>
        <source>mean dye</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Farbstoff, Mittel</translation>
    </message>
    <message>
        <source>Difference</source>
        <extracomment>lessons/chapters/springs/gpu.cpp</extracomment>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>cell (%1, %2)</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Zelle (%1, %2)</translation>
    </message>
    <message>
        <source>The pressure has fallen too far behind the flow, and a cell has passed a million cells a second.</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Der Druck ist zu weit hinter der Strömung zurückgeblieben, und in einer Zelle hat die Geschwindigkeit eine Million Zellen pro Sekunde überschritten.</translation>
    </message>
    <message>
        <source>Every field a texture, and every sweep a picture drawn.</source>
        <extracomment>lessons/chapters/further/gpu_fluid.cpp</extracomment>
        <translation>Jedes Feld ist eine Textur, und jeder Durchgang zeichnet ein Bild.</translation>
    </message>
    <message>
        <source>Coarse</source>
        <extracomment>lessons/chapters/further/gpu_fluid.cpp</extracomment>
        <translation>Grob</translation>
    </message>
    <message>
        <source>Fine</source>
        <extracomment>lessons/chapters/further/gpu_fluid.cpp</extracomment>
        <translation>Fein</translation>
    </message>
    <message>
        <source>red: x</source>
        <extracomment>lessons/chapters/further/drawing/gpu_particles.cpp</extracomment>
        <translation>Rot: x</translation>
    </message>
    <message>
        <source>green: y</source>
        <extracomment>lessons/chapters/further/drawing/gpu_particles.cpp</extracomment>
        <translation>Grün: y</translation>
    </message>
    <message>
        <source>blue: vx</source>
        <extracomment>lessons/chapters/further/drawing/gpu_particles.cpp</extracomment>
        <translation>Blau: vx</translation>
    </message>
    <message>
        <source>alpha: vy</source>
        <extracomment>lessons/chapters/further/drawing/gpu_particles.cpp</extracomment>
        <translation>Alpha: vy</translation>
    </message>
    <message>
        <source>As their number grows the particles shrink to fit, and take shorter steps.</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Mit wachsender Zahl schrumpfen die Teilchen, damit alle hineinpassen, und machen kürzere Schritte.</translation>
    </message>
    <message>
        <source>Steps a frame</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Schritte pro Frame</translation>
    </message>
    <message>
        <source>More of them bring fine water back up to speed.</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Mit mehr Schritten kommt feines Wasser wieder auf Tempo.</translation>
    </message>
    <message>
        <source>Pressures</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Drücke</translation>
    </message>
    <message>
        <source>A particle adds its neighbour&apos;s pressure to its own, or by mistake doubles its own.</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Ein Teilchen addiert den Druck seines Nachbarn zum eigenen, oder es verdoppelt irrtümlich den eigenen.</translation>
    </message>
    <message>
        <source>Both</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Its own</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Eigener</translation>
    </message>
    <message>
        <source>Pushes, gathered</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Schübe, eingesammelt</translation>
    </message>
    <message>
        <source>away</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>q</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>q</translation>
    </message>
    <message>
        <source>shift</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>each, on average</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Mittel pro Teilchen</translation>
    </message>
    <message>
        <source>The pushes overshoot by more at every step, and a particle&apos;s speed has passed a million.</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Die Schübe schießen mit jedem Schritt weiter übers Ziel hinaus, und die Geschwindigkeit eines Teilchens hat eine Million überschritten.</translation>
    </message>
    <message>
        <source>A texel for each particle, and thousands of them.</source>
        <extracomment>lessons/chapters/further/gpu_particles.cpp</extracomment>
        <translation>Ein Texel pro Teilchen, und das zu Tausenden.</translation>
    </message>
    <message>
        <source>Hover for waves  ·  Shift-click to find a texel</source>
        <extracomment>lessons/chapters/further/gpu_particles.cpp</extracomment>
        <translation>Zeiger: Wellen  ·  Umschalt+Klick: Texel</translation>
    </message>
    <message>
        <source>1K</source>
        <extracomment>lessons/chapters/further/gpu_particles.cpp</extracomment>
        <translation>1K</translation>
    </message>
    <message>
        <source>4K</source>
        <extracomment>lessons/chapters/further/gpu_particles.cpp</extracomment>
        <translation>4K</translation>
    </message>
    <message>
        <source>16K</source>
        <extracomment>lessons/chapters/further/gpu_particles.cpp</extracomment>
        <translation>16K</translation>
    </message>
    <message>
        <source>64K</source>
        <extracomment>lessons/chapters/further/gpu_particles.cpp</extracomment>
        <translation>64K</translation>
    </message>
    <message>
        <source>Device</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>What steps the water that you see.</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Wer das Wasser berechnet, das du siehst.</translation>
    </message>
    <message>
        <source>GPU</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CPU twin</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>CPU-Zwilling</translation>
    </message>
    <message>
        <source>Beside the GPU, the CPU repeats each frame from the same start, or runs on by itself, or rests.</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Neben der GPU rechnet die CPU jeden Frame vom selben Ausgangszustand nach, läuft für sich weiter oder ruht.</translation>
    </message>
    <message>
        <source>Follows</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>Free</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Show the textures</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Texturen zeigen</translation>
    </message>
    <message>
        <source>on the CPU</source>
        <extracomment>lessons/chapters/further/gpu_fluid.cpp</extracomment>
        <translation>auf der CPU</translation>
    </message>
    <message>
        <source>peak %1</source>
        <extracomment>lessons/chapters/further/drawing/maccormack.cpp</extracomment>
        <translation>Spitze %1</translation>
    </message>
    <message>
        <source>MacCormack, unclamped</source>
        <extracomment>lessons/chapters/further/drawing/maccormack.cpp</extracomment>
        <translation>MacCormack, unbegrenzt</translation>
    </message>
    <message>
        <source>semi-Lagrangian too</source>
        <extracomment>lessons/chapters/further/drawing/maccormack.cpp</extracomment>
        <translation>auch Semi-Lagrange</translation>
    </message>
    <message>
        <source>semi-Lagrangian</source>
        <extracomment>lessons/chapters/further/drawing/maccormack.cpp</extracomment>
        <translation>Semi-Lagrange</translation>
    </message>
    <message>
        <source>Clamp dye</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Begrenzen</translation>
    </message>
    <message>
        <source>Keeps corrected dye within the four cells that it came from. Velocity is always clamped.</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Hält den korrigierten Farbstoff zwischen den Werten der vier Zellen, aus denen er stammt. Die Geschwindigkeit wird immer begrenzt.</translation>
    </message>
    <message>
        <source>Renormalise</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Renormieren</translation>
    </message>
    <message>
        <source>Scales the dye each frame, so that its total is what was put in, less what has faded.</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Skaliert den Farbstoff in jedem Frame so, dass seine Menge dem entspricht, was zugeführt wurde und noch nicht verblasst ist.</translation>
    </message>
    <message>
        <source>Spin at first</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>Anfangsdrehung</translation>
    </message>
    <message>
        <source>In frame 0 the fluid turns like a solid disc, this many times a second.</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.h</extracomment>
        <translation>In Frame 0 dreht sich das Fluid wie eine starre Scheibe, so viele Male pro Sekunde.</translation>
    </message>
    <message>
        <source>old dye</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>alter Wert</translation>
    </message>
    <message>
        <source>forward</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>vorwärts</translation>
    </message>
    <message>
        <source>corrected</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>Measure the blur, and take it back out.</source>
        <extracomment>lessons/chapters/further/maccormack.cpp</extracomment>
        <translation>Miss die Unschärfe und rechne sie wieder heraus.</translation>
    </message>
    <message>
        <source>Drag to paint in either box  ·  Shift-click to plot a cell</source>
        <extracomment>lessons/chapters/further/maccormack.cpp</extracomment>
        <translation>Ziehen malt in beiden Kästen  ·  Umschalt+Klick zeigt eine Zelle im Diagramm</translation>
    </message>
    <message>
        <source>Stirred</source>
        <extracomment>lessons/chapters/further/maccormack.cpp</extracomment>
        <translation>Gerührt</translation>
    </message>
    <message>
        <source>Turntable</source>
        <extracomment>lessons/chapters/further/maccormack.cpp</extracomment>
        <translation>Drehteller</translation>
    </message>
    <message>
        <source>Zalesak&apos;s disc</source>
        <extracomment>lessons/chapters/further/maccormack.cpp</extracomment>
        <translation>Zalesak-Scheibe</translation>
    </message>
    <message>
        <source>least in a cell</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>kleinster Zellwert</translation>
    </message>
    <message>
        <source>most, semi-Lagrangian</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>größter, Semi-Lagrange</translation>
    </message>
    <message>
        <source>contrast, semi-Lagrangian</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>Kontrast, Semi-Lagrange</translation>
    </message>
    <message>
        <source>Contrast</source>
        <extracomment>lessons/chapters/further/maccormack.cpp</extracomment>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Without the clamp, each correction overshot the one before, until the dye passed a million.</source>
        <extracomment>lessons/chapters/further/dye_vocabulary.cpp</extracomment>
        <translation>Ohne Begrenzung schoss jede Korrektur weiter übers Ziel hinaus als die vorige, bis der Farbstoff eine Million überschritt.</translation>
    </message>
    <message>
        <source>no correction</source>
        <extracomment>lessons/chapters/further/maccormack.cpp</extracomment>
        <translation>keine Korrektur</translation>
    </message>
    <message>
        <source>correct digits</source>
        <extracomment>lessons/chapters/further/solvers_vocabulary.h</extracomment>
        <translation>richtige Stellen</translation>
    </message>
    <message>
        <source>Solver</source>
        <extracomment>lessons/chapters/further/solvers_vocabulary.h</extracomment>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Sweeps in reading order, sweeps by colour, or a direct solve with every phase tuned for the processor.</source>
        <extracomment>lessons/chapters/further/solvers_vocabulary.h</extracomment>
        <translation>Durchgänge in Leserichtung, Durchgänge nach Farben oder eine direkte Lösung, bei der jede Phase auf den Prozessor abgestimmt ist.</translation>
    </message>
    <message>
        <source>Red-black</source>
        <extracomment>lessons/chapters/further/solvers_vocabulary.h</extracomment>
        <translation>Rot-Schwarz</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>lessons/chapters/further/solvers.cpp</extracomment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Cells a side</source>
        <extracomment>lessons/chapters/further/figures/cavity.cpp</extracomment>
        <translation>Zellen pro Seite</translation>
    </message>
    <message>
        <source>The grid is square.</source>
        <extracomment>lessons/chapters/further/solvers_vocabulary.h</extracomment>
        <translation>Das Gitter ist quadratisch.</translation>
    </message>
    <message>
        <source>32</source>
        <extracomment>lessons/chapters/further/solvers_vocabulary.h</extracomment>
        <translation>32</translation>
    </message>
    <message>
        <source>64</source>
        <extracomment>lessons/chapters/further/solvers_vocabulary.h</extracomment>
        <translation>64</translation>
    </message>
    <message>
        <source>128</source>
        <extracomment>lessons/chapters/further/solvers_vocabulary.h</extracomment>
        <translation>128</translation>
    </message>
    <message>
        <source>256</source>
        <extracomment>lessons/chapters/further/solvers_vocabulary.h</extracomment>
        <translation>256</translation>
    </message>
    <message>
        <source>512</source>
        <extracomment>lessons/chapters/further/solvers_vocabulary.h</extracomment>
        <translation>512</translation>
    </message>
    <message>
        <source>One trace back, or MacCormack&apos;s correction of it.</source>
        <extracomment>lessons/chapters/further/solvers.cpp</extracomment>
        <translation>Einmal zurückverfolgen, ohne oder mit MacCormack-Korrektur.</translation>
    </message>
    <message>
        <source>Passes in each projection. The fast solver makes none.</source>
        <extracomment>lessons/chapters/further/solvers.cpp</extracomment>
        <translation>Durchgänge pro Projektion. Der schnelle Löser braucht keine.</translation>
    </message>
    <message>
        <source>Solve the pressure outright, and in a fraction of the time.</source>
        <extracomment>lessons/chapters/further/solvers.cpp</extracomment>
        <translation>Berechne den Druck direkt, und das in einem Bruchteil der Zeit.</translation>
    </message>
    <message>
        <source>Patient</source>
        <extracomment>lessons/chapters/further/solvers.cpp</extracomment>
        <translation>Geduldig</translation>
    </message>
    <message>
        <source>Is it solved?</source>
        <extracomment>lessons/chapters/further/solvers_vocabulary.h</extracomment>
        <translation>Schon gelöst?</translation>
    </message>
    <message>
        <source>p</source>
        <extracomment>lessons/chapters/further/solvers_vocabulary.h</extracomment>
        <translation>p</translation>
    </message>
    <message>
        <source>residual</source>
        <extracomment>lessons/chapters/further/solvers_vocabulary.h</extracomment>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>Gauss-Seidel sweeps</source>
        <extracomment>lessons/chapters/further/solvers.cpp</extracomment>
        <translation>Gauß-Seidel-Durchgänge</translation>
    </message>
    <message>
        <source>From the other colour</source>
        <extracomment>lessons/chapters/further/solvers_vocabulary.h</extracomment>
        <translation>Von der anderen Farbe</translation>
    </message>
    <message>
        <source>%1 is not of the form %2</source>
        <extracomment>lessons/course/input/events.cpp</extracomment>
        <translation>%1 hat nicht die Form %2</translation>
    </message>
    <message>
        <source>the frame</source>
        <extracomment>lessons/course/input/events.cpp</extracomment>
        <translation>der Frame</translation>
    </message>
    <message>
        <source>%1 %2, at character %3: %4</source>
        <extracomment>lessons/course/input/events.cpp</extracomment>
        <translation>%1 %2, bei Zeichen %3: %4</translation>
    </message>
    <message>
        <source>choice of %1</source>
        <extracomment>lessons/course/input/events.cpp</extracomment>
        <translation>%1-Wert</translation>
    </message>
    <message>
        <source>%1 takes whole numbers from %2 to %3, not %4; the nearest is %5</source>
        <extracomment>lessons/course/input/events.cpp</extracomment>
        <translation>%1 erwartet ganze Zahlen von %2 bis %3, nicht %4; am nächsten liegt %5</translation>
    </message>
    <message>
        <source>%1 runs from %2 to %3, not to %4; the nearest is %5</source>
        <extracomment>lessons/course/input/events.cpp</extracomment>
        <translation>%1 reicht von %2 bis %3, nicht bis %4; am nächsten liegt %5</translation>
    </message>
    <message>
        <source>built-in rule</source>
        <extracomment>lessons/course/input/events.cpp</extracomment>
        <translation>eingebaute Regel</translation>
    </message>
    <message>
        <source>action</source>
        <extracomment>lessons/course/input/events.cpp</extracomment>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>%1 has the wrong number of arguments; write %2</source>
        <extracomment>lessons/course/input/events.cpp</extracomment>
        <translation>%1 hat die falsche Anzahl von Argumenten; schreibe %2</translation>
    </message>
    <message>
        <source>%1 must lie within ±%2, not %3</source>
        <extracomment>lessons/course/input/events.cpp</extracomment>
        <translation>%1 muss im Bereich ±%2 liegen, nicht bei %3</translation>
    </message>
    <message>
        <source>unknown name %1; to multiply, write a * between the letters</source>
        <extracomment>lessons/course/input/formula_text.cpp</extracomment>
        <translation>unbekannter Name %1; zum Multiplizieren gehört ein * zwischen die Buchstaben</translation>
    </message>
    <message>
        <source>unknown name %1; the nearest is %2</source>
        <extracomment>lessons/course/input/formula_text.cpp</extracomment>
        <translation>unbekannter Name %1; am ähnlichsten ist %2</translation>
    </message>
    <message>
        <source> (the variables are %1)</source>
        <extracomment>lessons/course/input/formula_text.cpp</extracomment>
        <translation> (die Variablen sind %1)</translation>
    </message>
    <message>
        <source>a formula may have at most %1 characters</source>
        <extracomment>lessons/course/input/formula_text.cpp</extracomment>
        <translation>eine Formel darf höchstens %1 Zeichen haben</translation>
    </message>
    <message>
        <source>%1 means nothing in a formula</source>
        <extracomment>lessons/course/input/formula_text.cpp</extracomment>
        <translation>%1 hat in einer Formel keine Bedeutung</translation>
    </message>
    <message>
        <source>a comma only parts the two values of min, max, pow, mod or atan2; write decimals with a point, as in 0.5</source>
        <extracomment>lessons/course/input/formula_text.cpp</extracomment>
        <translation>ein Komma trennt nur die beiden Werte von min, max, pow, mod oder atan2; schreibe Dezimalzahlen mit Punkt, etwa 0.5</translation>
    </message>
    <message>
        <source>a formula cannot assign: write only the right-hand side, or == to compare</source>
        <extracomment>lessons/course/input/formula_text.cpp</extracomment>
        <translation>eine Formel kann nichts zuweisen: Schreibe nur die rechte Seite, oder == zum Vergleichen</translation>
    </message>
    <message>
        <source>a bracket is never closed</source>
        <extracomment>lessons/course/input/formula_text.cpp</extracomment>
        <translation>eine Klammer wird nie geschlossen</translation>
    </message>
    <message>
        <source>a bracket closes that was never opened</source>
        <extracomment>lessons/course/input/formula_text.cpp</extracomment>
        <translation>eine Klammer wird geschlossen, die nie geöffnet wurde</translation>
    </message>
    <message>
        <source>the formula stops too soon</source>
        <extracomment>lessons/course/input/formula_text.cpp</extracomment>
        <translation>die Formel endet zu früh</translation>
    </message>
    <message>
        <source>a function is given the wrong number of values</source>
        <extracomment>lessons/course/input/formula_text.cpp</extracomment>
        <translation>eine Funktion bekommt die falsche Anzahl von Werten</translation>
    </message>
    <message>
        <source>%1 cannot stand here; is a sign such as * missing, or is there one too many?</source>
        <extracomment>lessons/course/input/formula_text.cpp</extracomment>
        <translation>%1 kann hier nicht stehen; fehlt ein Zeichen wie *, oder ist eines zu viel?</translation>
    </message>
    <message>
        <source>variable</source>
        <extracomment>lessons/course/input/variable.cpp</extracomment>
        <translation>Variable</translation>
    </message>
    <message>
        <source>there can be at most %1 probes</source>
        <extracomment>lessons/course/input/link.cpp</extracomment>
        <translation>es sind höchstens %1 Sonden möglich</translation>
    </message>
    <message>
        <source>listing</source>
        <extracomment>lessons/course/input/link.cpp</extracomment>
        <translation>Codeabschnitt</translation>
    </message>
    <message>
        <source>tool</source>
        <extracomment>lessons/course/input/link.cpp</extracomment>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>unknown %1 %2</source>
        <extracomment>lessons/course/input/names.cpp</extracomment>
        <translation>%1 %2 ist unbekannt</translation>
    </message>
    <message>
        <source>; this lesson has none</source>
        <extracomment>lessons/course/input/names.cpp</extracomment>
        <translation>; diese Lektion hat nichts dergleichen</translation>
    </message>
    <message>
        <source>; the nearest is %1</source>
        <extracomment>lessons/course/input/names.cpp</extracomment>
        <translation>; am ähnlichsten ist %1</translation>
    </message>
    <message>
        <source> (choose from %1)</source>
        <extracomment>lessons/course/input/names.cpp</extracomment>
        <translation> (zur Wahl stehen %1)</translation>
    </message>
    <message>
        <source>%1: %2 is ambiguous; write %3 or %4</source>
        <extracomment>lessons/course/input/numbers.cpp</extracomment>
        <translation>%1: %2 ist mehrdeutig; schreibe %3 oder %4</translation>
    </message>
    <message>
        <source>%1 needs a whole number from %2 to %3, not %4</source>
        <extracomment>lessons/course/input/numbers.cpp</extracomment>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht %4</translation>
    </message>
    <message>
        <source>%1 needs a whole number from 0 to 18446744073709551615, not %2</source>
        <extracomment>lessons/course/input/numbers.cpp</extracomment>
        <translation>%1 muss eine ganze Zahl von 0 bis 18446744073709551615 sein, nicht %2</translation>
    </message>
    <message>
        <source>%1 needs WxH, such as 800x500, not %2</source>
        <extracomment>lessons/course/input/numbers.cpp</extracomment>
        <translation>%1 muss die Form BxH haben, etwa 800x500, nicht %2</translation>
    </message>
    <message>
        <source>%1&apos;s width</source>
        <extracomment>lessons/course/input/numbers.cpp</extracomment>
        <translation>%1: die Breite</translation>
    </message>
    <message>
        <source>%1&apos;s height</source>
        <extracomment>lessons/course/input/numbers.cpp</extracomment>
        <translation>%1: die Höhe</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <extracomment>lessons/course/input/table_text.cpp</extracomment>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>the table has far too many rows</source>
        <extracomment>lessons/course/input/table_text.cpp</extracomment>
        <translation>die Tabelle hat viel zu viele Zeilen</translation>
    </message>
    <message>
        <source>%1 is ambiguous; use one kind of decimal mark and no thousands separators</source>
        <extracomment>lessons/course/input/table_text.cpp</extracomment>
        <translation>%1 ist mehrdeutig; verwende nur eine Art von Dezimalzeichen und keine Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>column %1 is empty</source>
        <extracomment>lessons/course/input/table_text.cpp</extracomment>
        <translation>Spalte %1 ist leer</translation>
    </message>
    <message>
        <source>%1 in column %2 is not a finite number</source>
        <extracomment>lessons/course/input/table_text.cpp</extracomment>
        <translation>%1 in Spalte %2 ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>%1 in column %2 is beyond the limit of ±%3</source>
        <extracomment>lessons/course/input/table_text.cpp</extracomment>
        <translation>%1 in Spalte %2 überschreitet die Grenze von ±%3</translation>
    </message>
    <message>
        <source>the table is empty, but the field is %1 (rows x columns)</source>
        <extracomment>lessons/course/input/table_text.cpp</extracomment>
        <translation>die Tabelle ist leer, das Feld hat aber die Größe %1 (Zeilen x Spalten)</translation>
    </message>
    <message>
        <source>this row has %1 values and the first has %2; the field is %3 (rows x columns)</source>
        <extracomment>lessons/course/input/table_text.cpp</extracomment>
        <translation>diese Zeile hat %1 Werte, die erste aber %2; das Feld hat die Größe %3 (Zeilen x Spalten)</translation>
    </message>
    <message>
        <source>the table is %1 (rows x columns), but the field is %2</source>
        <extracomment>lessons/course/input/table_text.cpp</extracomment>
        <translation>die Tabelle hat die Größe %1 (Zeilen x Spalten), das Feld aber %2</translation>
    </message>
    <message>
        <source>cannot load %1 from &apos;%2&apos;: %3</source>
        <extracomment>lessons/course/input/table_text.cpp</extracomment>
        <translation>kann %1 nicht aus &apos;%2&apos; laden: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not plain text, but a workbook, a formatted document or an archive; save a table as CSV, and anything else as plain text</source>
        <extracomment>lessons/course/input/text_file.cpp</extracomment>
        <translation>&apos;%1&apos; ist kein reiner Text, sondern eine Arbeitsmappe, ein formatiertes Dokument oder ein Archiv; speichere eine Tabelle als CSV und alles andere als reinen Text</translation>
    </message>
    <message>
        <source>cannot read &apos;%1&apos;: %2</source>
        <extracomment>lessons/course/input/packed.cpp</extracomment>
        <translation>kann &apos;%1&apos; nicht lesen: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is larger than the limit of %2 MiB</source>
        <extracomment>lessons/course/input/text_file.cpp</extracomment>
        <translation>&apos;%1&apos; überschreitet die Grenze von %2 MiB</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not plain text; save it as text, in UTF-8 or in UTF-16 with a BOM</source>
        <extracomment>lessons/course/input/text_file.cpp</extracomment>
        <translation>&apos;%1&apos; ist kein reiner Text; speichere die Datei als Text, in UTF-8 oder in UTF-16 mit BOM</translation>
    </message>
    <message>
        <source>the name is empty</source>
        <extracomment>lessons/course/files/output.cpp</extracomment>
        <translation>der Name ist leer</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <extracomment>lessons/course/files/output.cpp</extracomment>
        <translation>das ist ein Ordner</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <extracomment>lessons/course/files/output.cpp</extracomment>
        <translation>den Ordner dazu gibt es nicht</translation>
    </message>
    <message>
        <source>permission denied</source>
        <extracomment>lessons/course/files/output.cpp</extracomment>
        <translation>keine Berechtigung</translation>
    </message>
    <message>
        <source>permission denied in its folder</source>
        <extracomment>lessons/course/files/output.cpp</extracomment>
        <translation>keine Berechtigung für den Ordner</translation>
    </message>
    <message>
        <source>measure</source>
        <extracomment>lessons/course/lab/measure.cpp</extracomment>
        <translation>Messung</translation>
    </message>
    <message>
        <source>%1 is not of the form HOW:OBSERVABLE, such as max:height</source>
        <extracomment>lessons/course/lab/measure.cpp</extracomment>
        <translation>%1 hat nicht die Form WIE:MESSGRÖSSE, etwa max:height</translation>
    </message>
    <message>
        <source>observable</source>
        <extracomment>lessons/course/lab/measure.cpp</extracomment>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>the element after @</source>
        <extracomment>lessons/course/lab/measure.cpp</extracomment>
        <translation>das Element nach @</translation>
    </message>
    <message>
        <source>the first frame</source>
        <extracomment>lessons/course/lab/measure.cpp</extracomment>
        <translation>der erste Frame</translation>
    </message>
    <message>
        <source>the last frame</source>
        <extracomment>lessons/course/lab/measure.cpp</extracomment>
        <translation>der letzte Frame</translation>
    </message>
    <message>
        <source> It would match upside down: a table has its bottom row first.</source>
        <extracomment>lessons/course/lab/port_check.cpp</extracomment>
        <translation> Auf den Kopf gestellt würde es passen: Eine Tabelle beginnt mit der untersten Zeile.</translation>
    </message>
    <message>
        <source> It would match with rows and columns swapped.</source>
        <extracomment>lessons/course/lab/port_check.cpp</extracomment>
        <translation> Mit vertauschten Zeilen und Spalten würde es passen.</translation>
    </message>
    <message>
        <source>the phase %1 is switched off by these parameters</source>
        <extracomment>lessons/course/lab/port_check.cpp</extracomment>
        <translation>die Phase %1 ist bei diesen Parametern abgeschaltet</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <extracomment>lessons/course/lab/port_check.cpp</extracomment>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>%1 matches in all %2 cells; the largest difference is %3.</source>
        <extracomment>lessons/course/lab/port_check.cpp</extracomment>
        <translation>%1 stimmt in allen %2 Zellen überein; die größte Abweichung ist %3.</translation>
    </message>
    <message>
        <source>%1 first differs at %2: yours is %3 and Spindrift&apos;s %4, a difference of %5. %6 of %7 cells differ, most at %8, by %9.</source>
        <extracomment>lessons/course/lab/port_check.cpp</extracomment>
        <translation>%1 weicht zuerst in %2 ab: Dein Wert ist %3, der von Spindrift %4, die Differenz %5. %6 von %7 Zellen weichen ab, am stärksten die in %8, und zwar um %9.</translation>
    </message>
    <message>
        <source>%1 is not of the form ID=FROM:TO:COUNT</source>
        <extracomment>lessons/course/lab/sweep.cpp</extracomment>
        <translation>%1 hat nicht die Form ID=VON:BIS:ANZAHL</translation>
    </message>
    <message>
        <source>a formula cannot be swept; sweep a parameter that it uses</source>
        <extracomment>lessons/course/lab/sweep.cpp</extracomment>
        <translation>eine Formel lässt sich nicht variieren; variiere einen Parameter, der in ihr vorkommt</translation>
    </message>
    <message>
        <source>the count of runs</source>
        <extracomment>lessons/course/lab/sweep.cpp</extracomment>
        <translation>die Anzahl der Läufe</translation>
    </message>
    <message>
        <source>even ratios need both ends above 0</source>
        <extracomment>lessons/course/lab/sweep.cpp</extracomment>
        <translation>für gleiche Verhältnisse müssen beide Enden über 0 liegen</translation>
    </message>
    <message>
        <source>the limits of a sweep are %1 frames a run and %2 frames in all</source>
        <extracomment>lessons/course/lab/sweep.cpp</extracomment>
        <translation>eine Messreihe darf höchstens %1 Frames pro Lauf und %2 Frames insgesamt haben</translation>
    </message>
    <message>
        <source>there is no language %1; choose from %2</source>
        <extracomment>lessons/kit/language.cpp</extracomment>
        <translation>die Sprache %1 gibt es nicht; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>Balls</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Kugeln</translation>
    </message>
    <message>
        <source>How many balls add to the field.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Wie viele Kugeln zum Feld beitragen.</translation>
    </message>
    <message>
        <source>Radius</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>r: the distance at which a ball&apos;s influence has fallen to 1.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>r: der Abstand, in dem der Einfluss einer Kugel auf 1 gefallen ist.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <extracomment>lessons/chapters/metal/figures/field.cpp</extracomment>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>A place is inside the metal where the field is above this.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Eine Stelle liegt im Metall, wenn das Feld dort größer ist als dieser Wert.</translation>
    </message>
    <message>
        <source>First speed</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Starttempo</translation>
    </message>
    <message>
        <source>The speed that each ball starts with.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Die Geschwindigkeit, mit der jede Kugel startet.</translation>
    </message>
    <message>
        <source>A ball has travelled more than a million units.</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>Eine Kugel hat sich um mehr als eine Million Einheiten entfernt.</translation>
    </message>
    <message>
        <source>The spring pulls home</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>Die Feder zieht zurück</translation>
    </message>
    <message>
        <source>to rest</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>zur Ruhelage</translation>
    </message>
    <message>
        <source>The move</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>Die Bewegung</translation>
    </message>
    <message>
        <source>position</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>Position</translation>
    </message>
    <message>
        <source>Each ball&apos;s influence</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Der Einfluss jeder Kugel</translation>
    </message>
    <message>
        <source>share</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>this ball&apos;s</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>diese Kugel</translation>
    </message>
    <message>
        <source>%1 × %1 pixels a block</source>
        <extracomment>lessons/chapters/metal/drawing/blocks.cpp</extracomment>
        <translation>%1 × %1 Pixel pro Block</translation>
    </message>
    <message>
        <source>%L1 evaluations</source>
        <extracomment>lessons/chapters/metal/drawing/blocks.cpp</extracomment>
        <translation>%L1 Auswertungen</translation>
    </message>
    <message>
        <source>%1% wrong</source>
        <extracomment>lessons/chapters/metal/drawing/blocks.cpp</extracomment>
        <translation>%1&#xa0;% falsch</translation>
    </message>
    <message>
        <source>Ask fewer pixels, and count how many come out wrong.</source>
        <extracomment>lessons/chapters/metal/blocks.cpp</extracomment>
        <translation>Frag weniger Pixel und zähle, wie viele falsch werden.</translation>
    </message>
    <message>
        <source>Block size</source>
        <extracomment>lessons/chapters/metal/figures/blocks.cpp</extracomment>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>b: the side, in pixels, of the square that one evaluation decides.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>b: die Seitenlänge des Quadrats in Pixeln, über das eine Auswertung entscheidet.</translation>
    </message>
    <message>
        <source>Evaluate at</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Auswerten bei</translation>
    </message>
    <message>
        <source>The middle of the block&apos;s first pixel, or of the whole block.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>In der Mitte des ersten Pixels im Block oder in der Mitte des ganzen Blocks.</translation>
    </message>
    <message>
        <source>Corner</source>
        <extracomment>lessons/chapters/drift/figures/colour.cpp</extracomment>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Centre</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Every pixel</source>
        <extracomment>lessons/chapters/metal/blocks.cpp</extracomment>
        <translation>Jedes Pixel</translation>
    </message>
    <message>
        <source>Bricks</source>
        <extracomment>lessons/chapters/metal/blocks.cpp</extracomment>
        <translation>Klötze</translation>
    </message>
    <message>
        <source>evaluations</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>Auswertungen</translation>
    </message>
    <message>
        <source>100,000s of evaluations</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>Auswertungen in 100&#xa0;000</translation>
    </message>
    <message>
        <source>% wrong</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>% falsch</translation>
    </message>
    <message>
        <source>every pixel</source>
        <extracomment>lessons/chapters/metal/blocks.cpp</extracomment>
        <translation>jedes Pixel</translation>
    </message>
    <message>
        <source>white</source>
        <extracomment>lessons/chapters/metal/drawing/colour.cpp</extracomment>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>white: at %1</source>
        <extracomment>lessons/chapters/metal/drawing/colour.cpp</extracomment>
        <translation>Weiß: bei %1</translation>
    </message>
    <message>
        <source>Gain</source>
        <extracomment>lessons/chapters/metal/figures/colour.cpp</extracomment>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Scales the field&apos;s excess over the threshold, before it is clamped to 0…1.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Skaliert den Überschuss des Feldes über die Schwelle, bevor er auf 0…1 begrenzt wird.</translation>
    </message>
    <message>
        <source>Tint</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>The largest bias of red and blue, in levels out of 255.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Die größte Verschiebung von Rot und Blau, in Stufen von insgesamt 255.</translation>
    </message>
    <message>
        <source>Polka dots</source>
        <extracomment>lessons/chapters/metal/colour.cpp</extracomment>
        <translation>Tupfen</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>lessons/chapters/metal/colour.cpp</extracomment>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Heated</source>
        <extracomment>lessons/chapters/metal/colour.cpp</extracomment>
        <translation>Erhitzt</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>lessons/chapters/metal/drawing/section.cpp</extracomment>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>field along the dashed line</source>
        <extracomment>lessons/chapters/metal/drawing/field.cpp</extracomment>
        <translation>Feld entlang der gestrichelten Linie</translation>
    </message>
    <message>
        <source>First places</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Scattered at random, or in a row and heading for its middle.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Zufällig verstreut oder in einer Reihe und unterwegs zu deren Mitte.</translation>
    </message>
    <message>
        <source>Scattered</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Verstreut</translation>
    </message>
    <message>
        <source>In a row</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>In Reihe</translation>
    </message>
    <message>
        <source>First gap</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Startabstand</translation>
    </message>
    <message>
        <source>The distance between neighbours in the row, centre to centre.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Der Abstand zwischen Nachbarn in der Reihe, von Mitte zu Mitte.</translation>
    </message>
    <message>
        <source>Show balls</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Kugeln zeigen</translation>
    </message>
    <message>
        <source>Marks each ball&apos;s centre, and a circle of its radius.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Markiert die Mitte jeder Kugel und einen Kreis mit ihrem Radius.</translation>
    </message>
    <message>
        <source>Probe</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>Where the field is measured: x/10 + 81·y/10. Shift-click in the view to move it.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Wo das Feld gemessen wird: x/10 + 81·y/10. Versetze die Sonde mit Umschalt+Klick in der Szene.</translation>
    </message>
    <message>
        <source>Add up bumps, draw one contour, and shapes merge by themselves.</source>
        <extracomment>lessons/chapters/metal/field.cpp</extracomment>
        <translation>Addiere Hügel, zeichne eine Höhenlinie, und Formen verschmelzen von selbst.</translation>
    </message>
    <message>
        <source>Drag a ball  ·  Shift-click to move the probe</source>
        <extracomment>lessons/chapters/metal/blocks.cpp</extracomment>
        <translation>Zieh eine Kugel  ·  Umschalt+Klick versetzt die Sonde</translation>
    </message>
    <message>
        <source>Pair</source>
        <extracomment>lessons/chapters/metal/field.cpp</extracomment>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Spray</source>
        <extracomment>lessons/chapters/metal/field.cpp</extracomment>
        <translation>Gischt</translation>
    </message>
    <message>
        <source>distance between the first two</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>Abstand der ersten beiden</translation>
    </message>
    <message>
        <source>probe at (%1, %2)</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>Sonde bei (%1, %2)</translation>
    </message>
    <message>
        <source>too high a threshold to merge</source>
        <extracomment>lessons/chapters/metal/field.cpp</extracomment>
        <translation>Schwelle zu hoch zum Verschmelzen</translation>
    </message>
    <message>
        <source>merging distance</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Verschmelzungsabstand</translation>
    </message>
    <message>
        <source>Reflectivity</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Reflexionsgrad</translation>
    </message>
    <message>
        <source>From matt paint at 0 to a mirror at 1.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Von mattem Lack bei 0 bis zum Spiegel bei 1.</translation>
    </message>
    <message>
        <source>Highlights</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Glanzlichter</translation>
    </message>
    <message>
        <source>The brightness of the three orbiting highlights.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Die Helligkeit der drei kreisenden Glanzlichter.</translation>
    </message>
    <message>
        <source>How far the normals tilt. At 0 the sheet is lit as if it were flat.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Wie weit sich die Normalen neigen. Bei 0 wird die Lache beleuchtet, als wäre sie flach.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <extracomment>lessons/chapters/metal/figures/highlights.cpp</extracomment>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>The width to which each point&apos;s spike is blunted, for the height that gives the normals.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Auf diese Breite wird die Spitze jedes Punktes abgestumpft – für die Höhe, aus der die Normalen entstehen.</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Give it something to reflect, and it turns to mercury.</source>
        <extracomment>lessons/chapters/metal/highlights.cpp</extracomment>
        <translation>Gib ihm etwas zu spiegeln, und es wird zu Quecksilber.</translation>
    </message>
    <message>
        <source>Water</source>
        <extracomment>lessons/chapters/drift/navier_stokes.cpp</extracomment>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Molten</source>
        <extracomment>lessons/chapters/metal/highlights.cpp</extracomment>
        <translation>Schmelze</translation>
    </message>
    <message>
        <source>Honey</source>
        <extracomment>lessons/chapters/drift/navier_stokes.cpp</extracomment>
        <translation>Honig</translation>
    </message>
    <message>
        <source>no highlights</source>
        <extracomment>lessons/chapters/metal/highlights.cpp</extracomment>
        <translation>keine Glanzlichter</translation>
    </message>
    <message>
        <source>plotted point</source>
        <extracomment>lessons/chapters/metal/drawing/push.cpp</extracomment>
        <translation>Diagrammpunkt</translation>
    </message>
    <message>
        <source>The pointer drives the points apart, and the sheet tears.</source>
        <extracomment>lessons/chapters/metal/push.cpp</extracomment>
        <translation>Der Zeiger treibt die Punkte auseinander, und die Lache reißt auf.</translation>
    </message>
    <message>
        <source>Move through the metal  ·  Shift-click to plot a point</source>
        <extracomment>lessons/chapters/metal/colour.cpp</extracomment>
        <translation>Fahr durch das Metall  ·  Umschalt+Klick wählt den Diagrammpunkt</translation>
    </message>
    <message>
        <source>Push</source>
        <extracomment>lessons/chapters/metal/figures/push.cpp</extracomment>
        <translation>Schub</translation>
    </message>
    <message>
        <source>The velocity that a point right beside the pointer gains each frame.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Die Geschwindigkeit, die ein Punkt direkt neben dem Zeiger in jedem Frame gewinnt.</translation>
    </message>
    <message>
        <source>Reach</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>The distance from the pointer at which the push has faded to nothing.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Der Abstand vom Zeiger, in dem der Schub auf null abgeklungen ist.</translation>
    </message>
    <message>
        <source>Breath</source>
        <extracomment>lessons/chapters/metal/push.cpp</extracomment>
        <translation>Hauch</translation>
    </message>
    <message>
        <source>Blast</source>
        <extracomment>lessons/chapters/metal/push.cpp</extracomment>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Magnet</source>
        <extracomment>lessons/chapters/metal/push.cpp</extracomment>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>The pointer&apos;s push</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>Der Schub des Zeigers</translation>
    </message>
    <message>
        <source>distance</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>field under the pointer</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>Feld unter dem Zeiger</translation>
    </message>
    <message>
        <source>no push</source>
        <extracomment>lessons/chapters/metal/push.cpp</extracomment>
        <translation>kein Schub</translation>
    </message>
    <message>
        <source>rest place</source>
        <extracomment>lessons/chapters/metal/drawing/springs.cpp</extracomment>
        <translation>Ruhelage</translation>
    </message>
    <message>
        <source>A point has travelled more than a million units.</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>Ein Punkt hat sich um mehr als eine Million Einheiten entfernt.</translation>
    </message>
    <message>
        <source>The spring is %1, past its limit of %2, so each point overshoots its rest place by more every frame.</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>Die Feder steht auf %1, über ihrer Grenze von %2. Darum schießt jeder Punkt mit jedem Frame weiter über seine Ruhelage hinaus.</translation>
    </message>
    <message>
        <source>Spring</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Feder</translation>
    </message>
    <message>
        <source>How hard a point is pulled for each unit of distance from its rest place.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Wie stark ein Punkt pro Einheit Abstand von seiner Ruhelage zurückgezogen wird.</translation>
    </message>
    <message>
        <source>Really drag: each unit takes 2% of a point&apos;s velocity every frame.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Eigentlich Reibung: Jede Einheit nimmt einem Punkt pro Frame 2&#xa0;% seiner Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Grid</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>The pattern of the rest places.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Das Muster der Ruhelagen.</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Sechseckig</translation>
    </message>
    <message>
        <source>Spacing</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The distance between neighbouring rest places.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Der Abstand zwischen benachbarten Ruhelagen.</translation>
    </message>
    <message>
        <source>Show springs</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Federn zeigen</translation>
    </message>
    <message>
        <source>Draws the points, their rest places and what acts on them.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Zeichnet die Punkte, ihre Ruhelagen und was auf sie wirkt.</translation>
    </message>
    <message>
        <source>Plotted point</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>Diagrammpunkt</translation>
    </message>
    <message>
        <source>The point whose height is plotted. Shift-click in the view to choose it.</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>Der Punkt, dessen Höhe das Diagramm zeigt. Wähle ihn mit Umschalt+Klick in der Szene.</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>height above rest</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>Höhe über Ruhelage</translation>
    </message>
    <message>
        <source>potential</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>potenziell</translation>
    </message>
    <message>
        <source>points over 1 from rest</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>Punkte mit Auslenkung &gt; 1</translation>
    </message>
    <message>
        <source>Tie every ball to a place of its own, and the sheet heals.</source>
        <extracomment>lessons/chapters/metal/springs.cpp</extracomment>
        <translation>Binde jede Kugel an ihren eigenen Platz, und die Lache heilt von selbst.</translation>
    </message>
    <message>
        <source>Drag a point and let go  ·  Shift-click to plot one</source>
        <extracomment>lessons/chapters/metal/springs.cpp</extracomment>
        <translation>Zieh einen Punkt und lass los  ·  Umschalt+Klick wählt den Diagrammpunkt</translation>
    </message>
    <message>
        <source>Loose</source>
        <extracomment>lessons/chapters/metal/springs.cpp</extracomment>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Tight</source>
        <extracomment>lessons/chapters/metal/springs.cpp</extracomment>
        <translation>Straff</translation>
    </message>
    <message>
        <source>Thick</source>
        <extracomment>lessons/chapters/metal/springs.cpp</extracomment>
        <translation>Zäh</translation>
    </message>
    <message>
        <source>point %1</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>Punkt %1</translation>
    </message>
    <message>
        <source>spring, out of 2(1 + d)/d</source>
        <extracomment>lessons/chapters/metal/vocabulary.cpp</extracomment>
        <translation>Feder, Grenze 2(1 + d)/d</translation>
    </message>
    <message>
        <source>no springs</source>
        <extracomment>lessons/chapters/metal/springs.cpp</extracomment>
        <translation>keine Federn</translation>
    </message>
    <message>
        <source>period</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Periode</translation>
    </message>
    <message>
        <source>the page has no link %1</source>
        <extracomment>lessons/course/pages/exercise_block.cpp</extracomment>
        <translation>die Seite hat keinen Link %1</translation>
    </message>
    <message>
        <source>a choice is WORDS | CONDITION, such as: faster | x &gt; 1</source>
        <extracomment>lessons/course/pages/exercise_block.cpp</extracomment>
        <translation>eine Antwortmöglichkeit hat die Form TEXT | BEDINGUNG, etwa: schneller | x &gt; 1</translation>
    </message>
    <message>
        <source>a prediction needs at least two choices</source>
        <extracomment>lessons/course/pages/exercise_block.cpp</extracomment>
        <translation>eine Vorhersage braucht mindestens zwei Antwortmöglichkeiten</translation>
    </message>
    <message>
        <source>the learner cannot vary a parameter that is locked or hidden</source>
        <extracomment>lessons/course/pages/exercise_block.cpp</extracomment>
        <translation>einen gesperrten oder ausgeblendeten Parameter können die Lernenden nicht ändern</translation>
    </message>
    <message>
        <source>the solution sets a parameter that &quot;vary&quot; does not name</source>
        <extracomment>lessons/course/pages/exercise_block.cpp</extracomment>
        <translation>die Lösung setzt einen Parameter, den &quot;vary&quot; nicht nennt</translation>
    </message>
    <message>
        <source>a tolerance cannot be negative</source>
        <extracomment>lessons/course/pages/exercise_block.cpp</extracomment>
        <translation>eine Toleranz kann nicht negativ sein</translation>
    </message>
    <message>
        <source>unknown key %1; the nearest is %2</source>
        <extracomment>lessons/course/pages/block.cpp</extracomment>
        <translation>unbekannter Schlüssel %1; am ähnlichsten ist %2</translation>
    </message>
    <message>
        <source>%1 is not of the form KEY: VALUE</source>
        <extracomment>lessons/course/pages/block.cpp</extracomment>
        <translation>%1 hat nicht die Form SCHLÜSSEL: WERT</translation>
    </message>
    <message>
        <source>this block needs a line &quot;%1: …&quot;</source>
        <extracomment>lessons/course/pages/block.cpp</extracomment>
        <translation>dieser Block braucht eine Zeile &quot;%1: …&quot;</translation>
    </message>
    <message>
        <source>&quot;set&quot; takes parameters; events belong in a link</source>
        <extracomment>lessons/course/pages/front_matter.cpp</extracomment>
        <translation>&quot;set&quot; erwartet Parameter; Ereignisse gehören in einen Link</translation>
    </message>
    <message>
        <source>another exercise has this id</source>
        <extracomment>lessons/course/pages/exercise_block.cpp</extracomment>
        <translation>eine andere Aufgabe hat schon diese id</translation>
    </message>
    <message>
        <source>kind</source>
        <extracomment>lessons/course/pages/exercise_block.cpp</extracomment>
        <translation>Aufgabenart</translation>
    </message>
    <message>
        <source>(nothing to measure)</source>
        <extracomment>lessons/course/pages/grading.cpp</extracomment>
        <translation>(nichts zu messen)</translation>
    </message>
    <message>
        <source>(never)</source>
        <extracomment>lessons/course/pages/grading.cpp</extracomment>
        <translation>(nie)</translation>
    </message>
    <message>
        <source>there is no file %1 beside the page</source>
        <extracomment>lessons/course/pages/page.cpp</extracomment>
        <translation>neben der Seite liegt keine Datei %1</translation>
    </message>
    <message>
        <source>%1 lies outside the page&apos;s own folder</source>
        <extracomment>lessons/course/pages/page.cpp</extracomment>
        <translation>%1 liegt außerhalb des Ordners der Seite</translation>
    </message>
    <message>
        <source>a link&apos;s address may hold no space; write %20</source>
        <extracomment>lessons/course/pages/outline.cpp</extracomment>
        <translation>die Adresse eines Links darf kein Leerzeichen enthalten; schreibe %20</translation>
    </message>
    <message>
        <source>unknown colour %1</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>unbekannte Farbe %1</translation>
    </message>
    <message>
        <source>%1 is no kind of link that a page may have</source>
        <extracomment>lessons/course/pages/link_target.cpp</extracomment>
        <translation>%1 ist keine Art von Link, die eine Seite haben darf</translation>
    </message>
    <message>
        <source>a link can open only a page or an experiment, not %1</source>
        <extracomment>lessons/course/pages/address.cpp</extracomment>
        <translation>ein Link kann nur eine Seite oder ein Experiment öffnen, nicht %1</translation>
    </message>
    <message>
        <source>break</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>kaputt</translation>
    </message>
    <message>
        <source>a link may script at most %1 frames</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>ein Link darf höchstens %1 Frames vorgeben</translation>
    </message>
    <message>
        <source>this link blows up at frame %1; if it should, put it under a heading such as &quot;Break it&quot;. %2</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>dieser Link explodiert in Frame %1; wenn das Absicht ist, setze ihn unter eine Überschrift wie „Mach es kaputt“. %2</translation>
    </message>
    <message>
        <source>%1, so there is no answer</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>%1, also gibt es keine Antwort</translation>
    </message>
    <message>
        <source>%1, so the goal is met before anything is changed</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>%1, also ist das Ziel schon erreicht, bevor etwas geändert wird</translation>
    </message>
    <message>
        <source> at first, and {x} with the solution</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation> am Anfang und {x} mit der Lösung</translation>
    </message>
    <message>
        <source>%1, which misses the goal</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>%1, was das Ziel verfehlt</translation>
    </message>
    <message>
        <source>%1, for which %2 choices are right, not one</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>%1, und dafür sind %2 Antwortmöglichkeiten richtig statt einer</translation>
    </message>
    <message>
        <source>%1, so the answer is %2</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>%1, also lautet die Antwort %2</translation>
    </message>
    <message>
        <source>the page does not say %1</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>auf der Seite steht nicht %1</translation>
    </message>
    <message>
        <source>%1: measured %2</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>%1: gemessen wurde %2</translation>
    </message>
    <message>
        <source>the page says %1, but %2 was measured</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>auf der Seite steht %1, gemessen wurde aber %2</translation>
    </message>
    <message>
        <source>%1 would not be filled in; write {x}, {before} or {after}</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>%1 würde nicht ersetzt; schreibe {x}, {before} oder {after}</translation>
    </message>
    <message>
        <source>the front matter is never closed by a line of ---</source>
        <extracomment>lessons/course/pages/front_matter.cpp</extracomment>
        <translation>der Kopfteil wird nie durch eine Zeile mit --- geschlossen</translation>
    </message>
    <message>
        <source>this block is never closed by a line of ```</source>
        <extracomment>lessons/course/pages/page_parser.cpp</extracomment>
        <translation>dieser Block wird nie durch eine Zeile mit ``` geschlossen</translation>
    </message>
    <message>
        <source>this looks like an exercise; begin it with ```exercise</source>
        <extracomment>lessons/course/pages/page_parser.cpp</extracomment>
        <translation>das sieht nach einer Aufgabe aus; beginne sie mit ```exercise</translation>
    </message>
    <message>
        <source>this comment is never closed by --&gt;</source>
        <extracomment>lessons/course/pages/page_parser.cpp</extracomment>
        <translation>dieser Kommentar wird nie durch --&gt; geschlossen</translation>
    </message>
    <message>
        <source>the page names no lesson; begin it with three lines: ---, lesson: springs/chain, ---</source>
        <extracomment>lessons/course/pages/page_parser.cpp</extracomment>
        <translation>die Seite nennt keine Lektion; beginne sie mit drei Zeilen: ---, lesson: springs/chain, ---</translation>
    </message>
    <message>
        <source>a page may have at most %1 exercises and quotes</source>
        <extracomment>lessons/course/pages/page_parser.cpp</extracomment>
        <translation>eine Seite darf höchstens %1 Aufgaben und zitierte Zahlen haben</translation>
    </message>
    <message>
        <source>How many particles there are.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie viele Teilchen es gibt.</translation>
    </message>
    <message>
        <source>First spread</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Anfangsradius</translation>
    </message>
    <message>
        <source>In frame 0 the particles lie at random within this distance of the centre.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>In Frame 0 liegen die Teilchen zufällig verteilt, höchstens so weit von der Mitte entfernt.</translation>
    </message>
    <message>
        <source>First scatter</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Anfangstempo</translation>
    </message>
    <message>
        <source>The speed of each particle in frame 0, in a direction of its own.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Die Geschwindigkeit jedes Teilchens in Frame 0. Jedes hat seine eigene Richtung.</translation>
    </message>
    <message>
        <source>Show particles</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Teilchen zeigen</translation>
    </message>
    <message>
        <source>Draws a dot on each particle.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Zeichnet auf jedes Teilchen einen Punkt.</translation>
    </message>
    <message>
        <source>A particle has passed a million units, in its distance from the centre or in its speed.</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Ein Teilchen hat eine Million Einheiten überschritten, im Abstand von der Mitte oder in der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>the boat&apos;s own frame</source>
        <extracomment>lessons/chapters/particles/drawing/boat.cpp</extracomment>
        <translation>das System des Boots</translation>
    </message>
    <message>
        <source>left   %1</source>
        <extracomment>lessons/chapters/particles/drawing/boat.cpp</extracomment>
        <translation>links   %1</translation>
    </message>
    <message>
        <source>right  %1</source>
        <extracomment>lessons/chapters/particles/drawing/boat.cpp</extracomment>
        <translation>rechts  %1</translation>
    </message>
    <message>
        <source>height %1</source>
        <extracomment>lessons/chapters/particles/drawing/boat.cpp</extracomment>
        <translation>Höhe    %1</translation>
    </message>
    <message>
        <source>tilt   %1°</source>
        <extracomment>lessons/chapters/particles/drawing/boat.cpp</extracomment>
        <translation>Neigung %1°</translation>
    </message>
    <message>
        <source>Span</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>s: how far to either side the waterline is measured for the tilt.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>s: wie weit links und rechts die Wasserlinie für die Neigung gemessen wird.</translation>
    </message>
    <message>
        <source>Follow</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>The share of the way to the waterline that the boat covers in a frame.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Der Anteil des Wegs zur Wasserlinie, den das Boot in einem Frame zurücklegt.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>The farthest that the boat rises or sinks in a frame.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>So weit steigt oder sinkt das Boot in einem Frame höchstens.</translation>
    </message>
    <message>
        <source>Swell</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Dünung</translation>
    </message>
    <message>
        <source>Rocks the bowl: gravity swings to and fro by this many radians.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Schaukelt die Schale: Die Schwerkraft pendelt um diesen Winkel (im Bogenmaß) hin und her.</translation>
    </message>
    <message>
        <source>Turn the pixel back</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Pixel zurückdrehen</translation>
    </message>
    <message>
        <source>Off, the shader turns each pixel by the tilt instead of by its opposite.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Wenn ausgeschaltet, dreht der Shader jedes Pixel mit der Neigung statt gegen sie.</translation>
    </message>
    <message>
        <source>Three heights place a boat and tilt it.</source>
        <extracomment>lessons/chapters/particles/boat.cpp</extracomment>
        <translation>Drei Höhen geben einem Boot Lage und Neigung.</translation>
    </message>
    <message>
        <source>Hover in the water to make waves</source>
        <extracomment>lessons/chapters/particles/boat.cpp</extracomment>
        <translation>Zeiger ins Wasser halten macht Wellen</translation>
    </message>
    <message>
        <source>Tug</source>
        <extracomment>lessons/chapters/particles/boat.cpp</extracomment>
        <translation>Schlepper</translation>
    </message>
    <message>
        <source>Barge</source>
        <extracomment>lessons/chapters/particles/boat.cpp</extracomment>
        <translation>Kahn</translation>
    </message>
    <message>
        <source>boat</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Boot</translation>
    </message>
    <message>
        <source>tilt in degrees</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Neigung in Grad</translation>
    </message>
    <message>
        <source>Tilt</source>
        <extracomment>lessons/chapters/games/figures/floating.cpp</extracomment>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>no boat</source>
        <extracomment>lessons/chapters/particles/boat.cpp</extracomment>
        <translation>kein Boot</translation>
    </message>
    <message>
        <source>from centre %1</source>
        <extracomment>lessons/chapters/particles/drawing/bowl.cpp</extracomment>
        <translation>zur Mitte    %1</translation>
    </message>
    <message>
        <source>speed       %1</source>
        <extracomment>lessons/chapters/particles/drawing/bowl.cpp</extracomment>
        <translation>Tempo        %1</translation>
    </message>
    <message>
        <source>normal part %1</source>
        <extracomment>lessons/chapters/particles/drawing/bowl.cpp</extracomment>
        <translation>Normalanteil %1</translation>
    </message>
    <message>
        <source>along wall  %1</source>
        <extracomment>lessons/chapters/particles/drawing/bowl.cpp</extracomment>
        <translation>längs Wand   %1</translation>
    </message>
    <message>
        <source>Bounce</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Rückprall</translation>
    </message>
    <message>
        <source>e: the share of its speed that a particle gets back from the wall.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>e: der Anteil seiner Geschwindigkeit, den ein Teilchen von der Wand zurückbekommt.</translation>
    </message>
    <message>
        <source>What bounces</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Was abprallt</translation>
    </message>
    <message>
        <source>Only the part of the velocity that points into the wall, or the part along it too.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Nur der Anteil der Geschwindigkeit, der in die Wand zeigt, oder auch der längs der Wand.</translation>
    </message>
    <message>
        <source>Normal part</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Normalanteil</translation>
    </message>
    <message>
        <source>Both parts</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Beide Anteile</translation>
    </message>
    <message>
        <source>First throw</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Anfangswurf</translation>
    </message>
    <message>
        <source>The speed to the right that all share in frame 0.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Die Geschwindigkeit nach rechts, die in Frame 0 alle gemeinsam haben.</translation>
    </message>
    <message>
        <source>Clip to the bowl</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>An Schale abschneiden</translation>
    </message>
    <message>
        <source>Draws nothing beyond the wall.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Zeichnet nichts jenseits der Wand.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Shows the close-up and its numbers.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Zeigt die Nahansicht und ihre Zahlen.</translation>
    </message>
    <message>
        <source>A round wall catches the drops.</source>
        <extracomment>lessons/chapters/particles/bowl.cpp</extracomment>
        <translation>Eine runde Wand fängt die Tropfen auf.</translation>
    </message>
    <message>
        <source>Hover to stir  ·  Shift-click to inspect a particle</source>
        <extracomment>lessons/chapters/particles/bowl.cpp</extracomment>
        <translation>Mit dem Zeiger umrühren  ·  Umschalt+Klick untersucht ein Teilchen</translation>
    </message>
    <message>
        <source>Sliding</source>
        <extracomment>lessons/chapters/particles/bowl.cpp</extracomment>
        <translation>Gleitend</translation>
    </message>
    <message>
        <source>Rubber</source>
        <extracomment>lessons/chapters/particles/bowl.cpp</extracomment>
        <translation>Gummi</translation>
    </message>
    <message>
        <source>No wall</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Keine Wand</translation>
    </message>
    <message>
        <source>farthest from the centre</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>größter Abstand zur Mitte</translation>
    </message>
    <message>
        <source>no wall</source>
        <extracomment>lessons/chapters/particles/bowl.cpp</extracomment>
        <translation>keine Wand</translation>
    </message>
    <message>
        <source>nudge</source>
        <extracomment>lessons/chapters/particles/drawing/shower.cpp</extracomment>
        <translation>Stupser</translation>
    </message>
    <message>
        <source>Nudge</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Stupser</translation>
    </message>
    <message>
        <source>The strength of the random kicks, which one particle in twenty gets each frame.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Die Stärke der zufälligen Stöße, die in jedem Frame eines von zwanzig Teilchen treffen.</translation>
    </message>
    <message>
        <source>Pointer&apos;s push</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Schub des Zeigers</translation>
    </message>
    <message>
        <source>The share of its offset from the pointer that is added to a particle&apos;s velocity.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Dieser Anteil seines Versatzes vom Zeiger wird zur Geschwindigkeit eines Teilchens addiert.</translation>
    </message>
    <message>
        <source>Recycle</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Recyceln</translation>
    </message>
    <message>
        <source>Particles that have fallen out of sight start again overhead.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Teilchen, die aus dem Bild gefallen sind, beginnen oben von Neuem.</translation>
    </message>
    <message>
        <source>Forces</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>gravity</source>
        <extracomment>lessons/chapters/particles/drawing/shower.cpp</extracomment>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>to</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>nach</translation>
    </message>
    <message>
        <source>Gravity, chance and the pointer set the drops moving.</source>
        <extracomment>lessons/chapters/particles/forces.cpp</extracomment>
        <translation>Schwerkraft, Zufall und der Zeiger setzen die Tropfen in Bewegung.</translation>
    </message>
    <message>
        <source>Drizzle</source>
        <extracomment>lessons/chapters/particles/forces.cpp</extracomment>
        <translation>Nieseln</translation>
    </message>
    <message>
        <source>Weightless</source>
        <extracomment>lessons/chapters/particles/forces.cpp</extracomment>
        <translation>Schwerelos</translation>
    </message>
    <message>
        <source>gravitational</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Lageenergie</translation>
    </message>
    <message>
        <source>no forces</source>
        <extracomment>lessons/chapters/particles/forces.cpp</extracomment>
        <translation>keine Kräfte</translation>
    </message>
    <message>
        <source>this one tests %1</source>
        <extracomment>lessons/chapters/particles/drawing/harbour.cpp</extracomment>
        <translation>dieses testet  %1</translation>
    </message>
    <message>
        <source>and finds      %1</source>
        <extracomment>lessons/chapters/particles/drawing/harbour.cpp</extracomment>
        <translation>und findet     %1</translation>
    </message>
    <message>
        <source>all tests      %1</source>
        <extracomment>lessons/chapters/particles/drawing/harbour.cpp</extracomment>
        <translation>alle Tests     %1</translation>
    </message>
    <message>
        <source>of a possible  %1</source>
        <extracomment>lessons/chapters/particles/drawing/harbour.cpp</extracomment>
        <translation>von möglichen  %1</translation>
    </message>
    <message>
        <source>The whole loop, and a grid that lets it grow.</source>
        <extracomment>lessons/chapters/particles/harbour.cpp</extracomment>
        <translation>Die ganze Schleife und ein Gitter, mit dem sie wachsen kann.</translation>
    </message>
    <message>
        <source>Beyond 100 the particles shrink to fit, and take shorter steps.</source>
        <extracomment>lessons/chapters/particles/harbour.cpp</extracomment>
        <translation>Sind es mehr als 100, schrumpfen die Teilchen, damit sie hineinpassen, und machen kürzere Schritte.</translation>
    </message>
    <message>
        <source>Neighbour search</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Nachbarsuche</translation>
    </message>
    <message>
        <source>Each particle tests those in the nine cells around it, or every other particle.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Jedes Teilchen testet die in den neun Zellen ringsum oder aber alle anderen.</translation>
    </message>
    <message>
        <source>All pairs</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Alle Paare</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Gitter zeigen</translation>
    </message>
    <message>
        <source>Draws the search grid over the bowl.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Zeichnet das Suchgitter über die Schale.</translation>
    </message>
    <message>
        <source>tests in one search</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Tests je Suche</translation>
    </message>
    <message>
        <source>all pairs</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>alle Paare</translation>
    </message>
    <message>
        <source>neighbours each</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Nachbarn je Teilchen</translation>
    </message>
    <message>
        <source>Pair tests</source>
        <extracomment>lessons/chapters/particles/harbour.cpp</extracomment>
        <translation>Paartests</translation>
    </message>
    <message>
        <source>all pairs searched</source>
        <extracomment>lessons/chapters/particles/harbour.cpp</extracomment>
        <translation>alle Paare getestet</translation>
    </message>
    <message>
        <source>neighbours    %1</source>
        <extracomment>lessons/chapters/particles/drawing/pressure.cpp</extracomment>
        <translation>Nachbarn      %1</translation>
    </message>
    <message>
        <source>density Σq²   %1</source>
        <extracomment>lessons/chapters/particles/drawing/pressure.cpp</extracomment>
        <translation>Dichte Σq²    %1</translation>
    </message>
    <message>
        <source>pressure      %1</source>
        <extracomment>lessons/chapters/particles/drawing/pressure.cpp</extracomment>
        <translation>Druck         %1</translation>
    </message>
    <message>
        <source>near Σq³      %1</source>
        <extracomment>lessons/chapters/particles/drawing/pressure.cpp</extracomment>
        <translation>Nahdichte Σq³ %1</translation>
    </message>
    <message>
        <source>near pressure %1</source>
        <extracomment>lessons/chapters/particles/drawing/pressure.cpp</extracomment>
        <translation>Nahdruck      %1</translation>
    </message>
    <message>
        <source>k: the pressure for each unit of density above rest.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>k: der Druck je Einheit der Dichte oberhalb der Ruhedichte.</translation>
    </message>
    <message>
        <source>Near stiffness</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Nahsteifigkeit</translation>
    </message>
    <message>
        <source>The near pressure for each unit of near density. It only ever repels.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Der Nahdruck je Einheit der Nahdichte. Er wirkt immer abstoßend.</translation>
    </message>
    <message>
        <source>Rest density</source>
        <extracomment>lessons/chapters/particles/figures/pressure.cpp</extracomment>
        <translation>Ruhedichte</translation>
    </message>
    <message>
        <source>Above this density particles push each other; below it they pull.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Oberhalb dieser Dichte stoßen die Teilchen einander ab, unterhalb ziehen sie einander an.</translation>
    </message>
    <message>
        <source>Interaction radius</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Wirkradius</translation>
    </message>
    <message>
        <source>R: particles nearer than this are neighbours.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>R: Teilchen mit kleinerem Abstand sind Nachbarn.</translation>
    </message>
    <message>
        <source>Pressure reaches velocity</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Druck ändert Geschwindigkeit</translation>
    </message>
    <message>
        <source>Off, pressure moves the particles but leaves their velocities as they were.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Wenn ausgeschaltet, verschiebt der Druck die Teilchen, lässt ihre Geschwindigkeiten aber, wie sie waren.</translation>
    </message>
    <message>
        <source>Push along</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Schub entlang</translation>
    </message>
    <message>
        <source>The unit vector between two particles, or by mistake the whole offset.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Der Einheitsvektor zwischen zwei Teilchen oder aus Versehen der ganze Versatz.</translation>
    </message>
    <message>
        <source>Unit vector</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Einheitsvektor</translation>
    </message>
    <message>
        <source>Offset</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Closeness, then pushes</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Erst Nähe, dann Schub</translation>
    </message>
    <message>
        <source>near pressure</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Nahdruck</translation>
    </message>
    <message>
        <source>last push</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>letzter Schub</translation>
    </message>
    <message>
        <source>Crowded particles push apart, and the heap becomes water.</source>
        <extracomment>lessons/chapters/particles/pressure.cpp</extracomment>
        <translation>Im Gedränge schieben sich die Teilchen auseinander, und aus dem Haufen wird Wasser.</translation>
    </message>
    <message>
        <source>Still</source>
        <extracomment>lessons/chapters/games/flip.cpp</extracomment>
        <translation>Still</translation>
    </message>
    <message>
        <source>near density</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Nahdichte</translation>
    </message>
    <message>
        <source>mean gap to the nearest</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>mittlere Lücke zum nächsten</translation>
    </message>
    <message>
        <source>Density</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>no pressure</source>
        <extracomment>lessons/chapters/particles/pressure.cpp</extracomment>
        <translation>kein Druck</translation>
    </message>
    <message>
        <source>hard step</source>
        <extracomment>lessons/chapters/particles/drawing/shader.cpp</extracomment>
        <translation>harte Stufe</translation>
    </message>
    <message>
        <source>one pixel wide</source>
        <extracomment>lessons/chapters/particles/drawing/shader.cpp</extracomment>
        <translation>ein Pixel breit</translation>
    </message>
    <message>
        <source>Ball radius</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Kugelradius</translation>
    </message>
    <message>
        <source>r: about how large a lone particle is drawn.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>r: wie groß ein einzelnes Teilchen ungefähr gezeichnet wird.</translation>
    </message>
    <message>
        <source>Softening</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Aufweichung</translation>
    </message>
    <message>
        <source>Added to d², so that nothing is divided by zero at a ball&apos;s centre.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Wird zu d² addiert, damit im Mittelpunkt einer Kugel nicht durch null geteilt wird.</translation>
    </message>
    <message>
        <source>Falloff</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Abnahme</translation>
    </message>
    <message>
        <source>Whether a ball fades with d² or only with d.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Ob das Feld einer Kugel mit d² abnimmt oder nur mit d.</translation>
    </message>
    <message>
        <source>r²/d²</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>r²/d²</translation>
    </message>
    <message>
        <source>r/d</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>r/d</translation>
    </message>
    <message>
        <source>Sum by</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Summe per</translation>
    </message>
    <message>
        <source>A loop in each pixel, the same loop written out, or a small square for each ball.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Eine Schleife in jedem Pixel, dieselbe Schleife ausgeschrieben oder ein kleines Quadrat für jede Kugel.</translation>
    </message>
    <message>
        <source>Loop</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Unrolled</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Entrollt</translation>
    </message>
    <message>
        <source>Splats</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Kleckse</translation>
    </message>
    <message>
        <source>Splat reach</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Klecksradius</translation>
    </message>
    <message>
        <source>Beyond this distance a splat adds nothing.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Jenseits dieses Abstands trägt ein Klecks nichts mehr bei.</translation>
    </message>
    <message>
        <source>Edge</source>
        <extracomment>lessons/chapters/particles/figures/shader.cpp</extracomment>
        <translation>Rand</translation>
    </message>
    <message>
        <source>A blend one pixel wide, a blend over a fixed range of the field, or a hard step.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Ein Übergang von einem Pixel Breite, ein Übergang über einen festen Bereich des Felds oder eine harte Stufe.</translation>
    </message>
    <message>
        <source>Pixel</source>
        <extracomment>lessons/chapters/particles/figures/boat.cpp</extracomment>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Smooth</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Hart</translation>
    </message>
    <message>
        <source>Smooth edge&apos;s width</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Breite des weichen Rands</translation>
    </message>
    <message>
        <source>The smooth edge blends while the field is within this much of 1.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Der weiche Rand blendet über, solange das Feld höchstens um diesen Betrag von 1 abweicht.</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Seitenverhältnis</translation>
    </message>
    <message>
        <source>Off, a square of the world is stretched over the whole view.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Wenn ausgeschaltet, wird ein Quadrat der Welt über die ganze Szene gezogen.</translation>
    </message>
    <message>
        <source>Every pixel works out for itself whether it is wet.</source>
        <extracomment>lessons/chapters/particles/shader.cpp</extracomment>
        <translation>Jedes Pixel rechnet selbst aus, ob es nass ist.</translation>
    </message>
    <message>
        <source>Drag a ball  ·  Shift-click to magnify its edge</source>
        <extracomment>lessons/chapters/particles/shader.cpp</extracomment>
        <translation>Zieh eine Kugel  ·  Umschalt+Klick vergrößert ihren Rand</translation>
    </message>
    <message>
        <source>A hundred</source>
        <extracomment>lessons/chapters/particles/shader.cpp</extracomment>
        <translation>Hundert</translation>
    </message>
    <message>
        <source>A few</source>
        <extracomment>lessons/chapters/particles/shader.cpp</extracomment>
        <translation>Wenige</translation>
    </message>
    <message>
        <source>too small to merge</source>
        <extracomment>lessons/chapters/particles/shader.cpp</extracomment>
        <translation>zu klein zum Verschmelzen</translation>
    </message>
    <message>
        <source>puffs  %1 of %2</source>
        <extracomment>lessons/chapters/particles/drawing/smoke.cpp</extracomment>
        <translation>Wölkchen %1 von %2</translation>
    </message>
    <message>
        <source>alpha  %1</source>
        <extracomment>lessons/chapters/particles/drawing/smoke.cpp</extracomment>
        <translation>Alpha    %1</translation>
    </message>
    <message>
        <source>size   %1</source>
        <extracomment>lessons/chapters/particles/drawing/smoke.cpp</extracomment>
        <translation>Größe    %1</translation>
    </message>
    <message>
        <source>speed  %1</source>
        <extracomment>lessons/chapters/particles/drawing/smoke.cpp</extracomment>
        <translation>Tempo    %1</translation>
    </message>
    <message>
        <source>Puff chance</source>
        <extracomment>lessons/chapters/particles/figures/smoke.cpp</extracomment>
        <translation>Wölkchenrate</translation>
    </message>
    <message>
        <source>The chance that a puff is born in a frame.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Die Wahrscheinlichkeit, dass in einem Frame ein Wölkchen entsteht.</translation>
    </message>
    <message>
        <source>Lift</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Auftrieb</translation>
    </message>
    <message>
        <source>The upward speed that a puff gains each frame.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Die Geschwindigkeit nach oben, die ein Wölkchen in jedem Frame hinzugewinnt.</translation>
    </message>
    <message>
        <source>Wind</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Wind</translation>
    </message>
    <message>
        <source>The speed to the right that a puff gains each frame.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Die Geschwindigkeit nach rechts, die ein Wölkchen in jedem Frame hinzugewinnt.</translation>
    </message>
    <message>
        <source>The alpha that a puff loses each frame. At none left, it is removed.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>So viel Alpha verliert ein Wölkchen in jedem Frame. Ist nichts mehr übrig, wird es entfernt.</translation>
    </message>
    <message>
        <source>Growth</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>The radius that a puff gains each frame.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Um so viel wächst der Radius eines Wölkchens in jedem Frame.</translation>
    </message>
    <message>
        <source>Born at</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The chimney as it is tilted, or by mistake where it would be on an upright boat.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Der Schornstein, so wie er geneigt ist, oder aus Versehen die Stelle, an der er auf einem aufrechten Boot stünde.</translation>
    </message>
    <message>
        <source>Rotated</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Gedreht</translation>
    </message>
    <message>
        <source>Upright</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Aufrecht</translation>
    </message>
    <message>
        <source>Smoothstep&apos;s edges</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Grenzen von smoothstep</translation>
    </message>
    <message>
        <source>In order; reversed, as your driver takes it; or reversed, as another driver may.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Geordnet; vertauscht, wie dein Treiber es auffasst; oder vertauscht, wie ein anderer es auffassen darf.</translation>
    </message>
    <message>
        <source>In order</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Geordnet</translation>
    </message>
    <message>
        <source>Reversed</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Vertauscht</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Anderswo</translation>
    </message>
    <message>
        <source>Particles that are born, drift, swell and fade.</source>
        <extracomment>lessons/chapters/particles/smoke.cpp</extracomment>
        <translation>Teilchen, die entstehen, treiben, anschwellen und verblassen.</translation>
    </message>
    <message>
        <source>Full steam</source>
        <extracomment>lessons/chapters/particles/smoke.cpp</extracomment>
        <translation>Volldampf</translation>
    </message>
    <message>
        <source>Gale</source>
        <extracomment>lessons/chapters/particles/smoke.cpp</extracomment>
        <translation>Orkan</translation>
    </message>
    <message>
        <source>puffs</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Wölkchen</translation>
    </message>
    <message>
        <source>Puffs</source>
        <extracomment>lessons/chapters/particles/smoke.cpp</extracomment>
        <translation>Wölkchen</translation>
    </message>
    <message>
        <source>no smoke</source>
        <extracomment>lessons/chapters/particles/smoke.cpp</extracomment>
        <translation>kein Rauch</translation>
    </message>
    <message>
        <source>rounds    %1</source>
        <extracomment>lessons/chapters/particles/drawing/waterline.cpp</extracomment>
        <translation>Runden      %1</translation>
    </message>
    <message>
        <source>no surface in the column</source>
        <extracomment>lessons/chapters/particles/drawing/waterline.cpp</extracomment>
        <translation>keine Oberfläche in der Säule</translation>
    </message>
    <message>
        <source>dry end   %1</source>
        <extracomment>lessons/chapters/particles/drawing/waterline.cpp</extracomment>
        <translation>trocken bei %1</translation>
    </message>
    <message>
        <source>wet end   %1</source>
        <extracomment>lessons/chapters/particles/drawing/waterline.cpp</extracomment>
        <translation>nass bei    %1</translation>
    </message>
    <message>
        <source>interval  %1</source>
        <extracomment>lessons/chapters/particles/drawing/waterline.cpp</extracomment>
        <translation>Intervall   %1</translation>
    </message>
    <message>
        <source>waterline %1</source>
        <extracomment>lessons/chapters/particles/drawing/waterline.cpp</extracomment>
        <translation>Wasserlinie %1</translation>
    </message>
    <message>
        <source>Halve an interval until the surface has nowhere to hide.</source>
        <extracomment>lessons/chapters/particles/waterline.cpp</extracomment>
        <translation>Halbiere ein Intervall, bis sich die Oberfläche nirgends mehr verstecken kann.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Runden</translation>
    </message>
    <message>
        <source>How many times the interval is halved.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Wie oft das Intervall halbiert wird.</translation>
    </message>
    <message>
        <source>Scan first</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Erst abtasten</translation>
    </message>
    <message>
        <source>Off, bisection starts from the floor and the ceiling, whether or not they are wet and dry.</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Wenn ausgeschaltet, beginnt die Intervallhalbierung mit Boden und Decke, auch wenn der Boden nicht nass oder die Decke nicht trocken ist.</translation>
    </message>
    <message>
        <source>Rough</source>
        <extracomment>lessons/chapters/particles/waterline.cpp</extracomment>
        <translation>Grob</translation>
    </message>
    <message>
        <source>interval</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Waterline across the bowl</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Wasserlinie quer durch die Schale</translation>
    </message>
    <message>
        <source>Hover to stir</source>
        <extracomment>lessons/chapters/particles/waterline.cpp</extracomment>
        <translation>Mit dem Zeiger umrühren</translation>
    </message>
    <message>
        <source>no bisection</source>
        <extracomment>lessons/chapters/particles/waterline.cpp</extracomment>
        <translation>keine Halbierung</translation>
    </message>
    <message>
        <source>height</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>lost</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>verloren</translation>
    </message>
    <message>
        <source>added</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>zugeführt</translation>
    </message>
    <message>
        <source>total + lost − added</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>gesamt + verloren − zugeführt</translation>
    </message>
    <message>
        <source>mean level</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>mittlerer Pegel</translation>
    </message>
    <message>
        <source>The plotted point: its column + columns × its row. Shift-click in the view to choose it.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Der Punkt im Diagramm: seine Spalte + Spalten × seine Zeile. Wähle ihn mit Umschalt+Klick in der Szene.</translation>
    </message>
    <message>
        <source>point %1, %2</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Punkt %1, %2</translation>
    </message>
    <message>
        <source>Four neighbours pull</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Vier Nachbarn ziehen</translation>
    </message>
    <message>
        <source>w</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>w</translation>
    </message>
    <message>
        <source>e</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>e</translation>
    </message>
    <message>
        <source>s</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>s</translation>
    </message>
    <message>
        <source>n</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>n</translation>
    </message>
    <message>
        <source>h</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>h</translation>
    </message>
    <message>
        <source>acceleration</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>A point has a weight of zero or less.</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Ein Punkt hat ein Gewicht von null oder weniger.</translation>
    </message>
    <message>
        <source>Nothing holds the pool back, and a point has travelled more than a million units.</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Nichts hält das Becken fest, und ein Punkt hat sich um mehr als eine Million Einheiten entfernt.</translation>
    </message>
    <message>
        <source>8c/m + 2f</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>8c/m + 2f</translation>
    </message>
    <message>
        <source>After the move</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Nach der Bewegung</translation>
    </message>
    <message>
        <source>sun</source>
        <extracomment>lessons/chapters/pool/drawing/marks.cpp</extracomment>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>What the outermost points see decides how a wave comes back.</source>
        <extracomment>lessons/chapters/pool/edges.cpp</extracomment>
        <translation>Was die äußersten Punkte sehen, entscheidet darüber, wie eine Welle zurückkommt.</translation>
    </message>
    <message>
        <source>Click to poke  ·  Right-drag to orbit  ·  Wheel to zoom</source>
        <extracomment>lessons/chapters/pool/edges.cpp</extracomment>
        <translation>Klick stupst  ·  Rechte Maustaste dreht  ·  Mausrad zoomt</translation>
    </message>
    <message>
        <source>Rim</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Rand</translation>
    </message>
    <message>
        <source>What an edge point sees beyond it: a height of 0, or its own reflection.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Was ein Randpunkt jenseits des Randes sieht: die Höhe 0 oder sein eigenes Spiegelbild.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Drum</source>
        <extracomment>lessons/chapters/pool/edges.cpp</extracomment>
        <translation>Trommel</translation>
    </message>
    <message>
        <source>Bath</source>
        <extracomment>lessons/chapters/pool/edges.cpp</extracomment>
        <translation>Wanne</translation>
    </message>
    <message>
        <source>a fixed rim</source>
        <extracomment>lessons/chapters/pool/edges.cpp</extracomment>
        <translation>fester Rand</translation>
    </message>
    <message>
        <source>Exciters</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Erreger</translation>
    </message>
    <message>
        <source>How many stand in a line. Moving this slider clears those placed by hand.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Wie viele in einer Reihe stehen. Bewegst du diesen Regler, verschwinden die von Hand gesetzten.</translation>
    </message>
    <message>
        <source>Line&apos;s place</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Lage der Reihe</translation>
    </message>
    <message>
        <source>Where the line of exciters stands: 0 is the west side and 1 the east.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Wo die Reihe der Erreger steht: 0 ist die Westseite, 1 die Ostseite.</translation>
    </message>
    <message>
        <source>Line&apos;s length</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Länge der Reihe</translation>
    </message>
    <message>
        <source>From the first exciter to the last, as a share of the pool.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Vom ersten bis zum letzten Erreger, als Anteil des Beckens.</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>A: how far an exciter swings up and down.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>A: wie weit ein Erreger auf und ab schwingt.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>ω: how fast an exciter swings, in radians a frame.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>ω: wie schnell ein Erreger schwingt, in Radiant pro Frame.</translation>
    </message>
    <message>
        <source>Waveform</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Wellenform</translation>
    </message>
    <message>
        <source>The shape of one swing.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Die Form einer Schwingung.</translation>
    </message>
    <message>
        <source>Sine</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>Triangle</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Saw</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Säge</translation>
    </message>
    <message>
        <source>Lag</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Verzug</translation>
    </message>
    <message>
        <source>Every other exciter is this share of a swing behind.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Jeder zweite Erreger hinkt um diesen Bruchteil einer Schwingung hinterher.</translation>
    </message>
    <message>
        <source>Detune</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Verstimmung</translation>
    </message>
    <message>
        <source>Every other exciter swings faster by this share.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Jeder zweite Erreger schwingt um diesen Anteil schneller.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Anlauf</translation>
    </message>
    <message>
        <source>The frames that a new exciter takes to reach its full swing.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>So viele Frames braucht ein neuer Erreger bis zum vollen Ausschlag.</translation>
    </message>
    <message>
        <source>Release after</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Loslassen nach</translation>
    </message>
    <message>
        <source>The frames until an exciter lets go of its point. At 0 it never does.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Nach so vielen Frames lässt ein Erreger seinen Punkt los. Bei 0 tut er es nie.</translation>
    </message>
    <message>
        <source>Two points that never rest, and the pattern where their rings meet.</source>
        <extracomment>lessons/chapters/pool/exciters.cpp</extracomment>
        <translation>Zwei Punkte, die nie ruhen, und das Muster, das ihre Ringe zusammen bilden.</translation>
    </message>
    <message>
        <source>Click to place an exciter, drag to move one  ·  Right-drag to orbit</source>
        <extracomment>lessons/chapters/pool/exciters.cpp</extracomment>
        <translation>Klick setzt einen Erreger, Ziehen verschiebt ihn  ·  Rechte Maustaste dreht</translation>
    </message>
    <message>
        <source>A click will</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Per Klick</translation>
    </message>
    <message>
        <source>What the pointer does. An exciter can always be dragged.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Was der Zeiger tut. Einen Erreger kannst du immer verschieben.</translation>
    </message>
    <message>
        <source>Poke</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Stupsen</translation>
    </message>
    <message>
        <source>Excite</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Anregen</translation>
    </message>
    <message>
        <source>One</source>
        <extracomment>lessons/chapters/pool/exciters.cpp</extracomment>
        <translation>Einer</translation>
    </message>
    <message>
        <source>Two</source>
        <extracomment>lessons/chapters/pool/exciters.cpp</extracomment>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>Beam</source>
        <extracomment>lessons/chapters/pool/exciters.cpp</extracomment>
        <translation>Strahl</translation>
    </message>
    <message>
        <source>no exciters</source>
        <extracomment>lessons/chapters/pool/exciters.cpp</extracomment>
        <translation>keine Erreger</translation>
    </message>
    <message>
        <source>How many points there are from west to east.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Wie viele Punkte es von West nach Ost gibt.</translation>
    </message>
    <message>
        <source>How many points there are from south to north.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Wie viele Punkte es von Süd nach Nord gibt.</translation>
    </message>
    <message>
        <source>How far apart the points are drawn. The rule never sees it.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Wie weit auseinander die Punkte gezeichnet werden. Die Regel erfährt davon nichts.</translation>
    </message>
    <message>
        <source>Coupling</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Kopplung</translation>
    </message>
    <message>
        <source>c: how hard a point is pulled towards each neighbour&apos;s height.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>c: wie stark ein Punkt zur Höhe jedes Nachbarn hingezogen wird.</translation>
    </message>
    <message>
        <source>Friction</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>f: the share of its speed that a point loses each frame.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>f: der Anteil seiner Geschwindigkeit, den ein Punkt in jedem Frame verliert.</translation>
    </message>
    <message>
        <source>Poke depth</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Dellentiefe</translation>
    </message>
    <message>
        <source>How far a click pushes the surface down.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Wie tief ein Klick die Oberfläche eindrückt.</translation>
    </message>
    <message>
        <source>Poke spread</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Dellenbreite</translation>
    </message>
    <message>
        <source>The width of a poke or a kick, in points. At 0 it hits one point.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Die Breite einer Delle oder eines Stoßes, in Punkten. Bei 0 wird nur ein Punkt getroffen.</translation>
    </message>
    <message>
        <source>First poke</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Erste Delle</translation>
    </message>
    <message>
        <source>The depth of the dent that frame 0 holds.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Die Tiefe der Delle in Frame 0.</translation>
    </message>
    <message>
        <source>Four neighbours instead of two, and the pulse becomes a ring.</source>
        <extracomment>lessons/chapters/pool/grid.cpp</extracomment>
        <translation>Vier Nachbarn statt zwei, und aus dem Puls wird ein Ring.</translation>
    </message>
    <message>
        <source>Show neighbours</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Nachbarn zeigen</translation>
    </message>
    <message>
        <source>Marks the four points that pull on the plotted one.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Markiert die vier Punkte, die am Diagrammpunkt ziehen.</translation>
    </message>
    <message>
        <source>Net</source>
        <extracomment>lessons/chapters/pool/grid.cpp</extracomment>
        <translation>Netz</translation>
    </message>
    <message>
        <source>no coupling</source>
        <extracomment>lessons/chapters/pool/grid.cpp</extracomment>
        <translation>keine Kopplung</translation>
    </message>
    <message>
        <source>wave speed √c</source>
        <extracomment>lessons/chapters/pool/edges.cpp</extracomment>
        <translation>Wellentempo √c</translation>
    </message>
    <message>
        <source>Surface</source>
        <extracomment>lessons/chapters/particles/figures/waterline.cpp</extracomment>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Draws the wires, or the triangles between them. Key 2.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Zeichnet die Drähte oder die Dreiecke dazwischen. Taste 2.</translation>
    </message>
    <message>
        <source>Wire</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Draht</translation>
    </message>
    <message>
        <source>Solid</source>
        <extracomment>lessons/chapters/pool/lighting.cpp</extracomment>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Lighting</source>
        <extracomment>lessons/chapters/pool/lighting.cpp</extracomment>
        <translation>Beleuchtung</translation>
    </message>
    <message>
        <source>Shades each pixel by the way that the surface faces. Key 3.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Schattiert jedes Pixel danach, wohin die Oberfläche zeigt. Taste 3.</translation>
    </message>
    <message>
        <source>Show normals</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Normalen zeigen</translation>
    </message>
    <message>
        <source>Draws some of the normals as hairs.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Zeichnet einige der Normalen als Härchen.</translation>
    </message>
    <message>
        <source>Normals</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Normalen</translation>
    </message>
    <message>
        <source>Two classic mistakes: keeping those of the flat pool, and crossing in the wrong order.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Zwei klassische Fehler: die Normalen des flachen Beckens behalten und das Kreuzprodukt in der falschen Reihenfolge bilden.</translation>
    </message>
    <message>
        <source>Fresh</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Frisch</translation>
    </message>
    <message>
        <source>Stale</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Swapped</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Vertauscht</translation>
    </message>
    <message>
        <source>Sun&apos;s height</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Sonnenhöhe</translation>
    </message>
    <message>
        <source>In degrees above the horizon.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>In Grad über dem Horizont.</translation>
    </message>
    <message>
        <source>Sun&apos;s bearing</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Sonnenrichtung</translation>
    </message>
    <message>
        <source>In degrees to the left of north.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>In Grad, von Norden aus nach links.</translation>
    </message>
    <message>
        <source>Which way each point faces decides how bright it is.</source>
        <extracomment>lessons/chapters/pool/lighting.cpp</extracomment>
        <translation>Wohin ein Punkt zeigt, entscheidet darüber, wie hell er ist.</translation>
    </message>
    <message>
        <source>Click to poke  ·  Shift-click to move the arrows  ·  Right-drag to orbit</source>
        <extracomment>lessons/chapters/pool/lighting.cpp</extracomment>
        <translation>Klick stupst  ·  Umschalt+Klick versetzt die Pfeile  ·  Rechte Maustaste dreht</translation>
    </message>
    <message>
        <source>Morning</source>
        <extracomment>lessons/chapters/pool/lighting.cpp</extracomment>
        <translation>Morgen</translation>
    </message>
    <message>
        <source>Noon</source>
        <extracomment>lessons/chapters/pool/lighting.cpp</extracomment>
        <translation>Mittag</translation>
    </message>
    <message>
        <source>Sunset</source>
        <extracomment>lessons/chapters/pool/lighting.cpp</extracomment>
        <translation>Abend</translation>
    </message>
    <message>
        <source>no lighting</source>
        <extracomment>lessons/chapters/pool/lighting.cpp</extracomment>
        <translation>keine Beleuchtung</translation>
    </message>
    <message>
        <source>Pushes random points down. Key 1.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Drückt zufällige Punkte nach unten. Taste 1.</translation>
    </message>
    <message>
        <source>Drops a frame</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Tropfen pro Frame</translation>
    </message>
    <message>
        <source>The chance that a drop lands in each frame.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Die Wahrscheinlichkeit, dass in einem Frame ein Tropfen landet.</translation>
    </message>
    <message>
        <source>Drop depth</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Tropfentiefe</translation>
    </message>
    <message>
        <source>How far a drop pushes the surface down.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Wie tief ein Tropfen die Oberfläche eindrückt.</translation>
    </message>
    <message>
        <source>Drop spread</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Tropfenbreite</translation>
    </message>
    <message>
        <source>σ: the width of a drop&apos;s dent, in points. At 0 it hits one point.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>σ: die Breite der Delle eines Tropfens, in Punkten. Bei 0 trifft er nur einen Punkt.</translation>
    </message>
    <message>
        <source>Keep the level</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Pegel halten</translation>
    </message>
    <message>
        <source>Removes the mean of each drop and poke, so that the pool loses no water.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Zieht von jedem Tropfen und jeder Delle den Mittelwert ab, damit das Becken kein Wasser verliert.</translation>
    </message>
    <message>
        <source>Sky reflection</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Himmelsspiegelung</translation>
    </message>
    <message>
        <source>How strongly the sky is mirrored; 1 is true to life.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Wie stark sich der Himmel spiegelt; 1 ist naturgetreu.</translation>
    </message>
    <message>
        <source>Fresnel</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Fresnel</translation>
    </message>
    <message>
        <source>Off, a quarter of the light is mirrored at every angle.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Ist dies aus, wird unter jedem Winkel ein Viertel des Lichts gespiegelt.</translation>
    </message>
    <message>
        <source>Depth tint</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Tiefentönung</translation>
    </message>
    <message>
        <source>How quickly the water absorbs light, red first.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Wie schnell das Wasser Licht schluckt, das rote zuerst.</translation>
    </message>
    <message>
        <source>How sharply light bends at the surface; 1.33 is water.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Wie stark das Licht an der Oberfläche gebrochen wird; Wasser hat 1,33.</translation>
    </message>
    <message>
        <source>Caustics</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Kaustiken</translation>
    </message>
    <message>
        <source>How strongly the waves focus sunlight on the floor.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Wie stark die Wellen das Sonnenlicht auf dem Boden bündeln.</translation>
    </message>
    <message>
        <source>Random drops, a mirrored sky and a tiled floor: water.</source>
        <extracomment>lessons/chapters/pool/rain.cpp</extracomment>
        <translation>Zufällige Tropfen, ein gespiegelter Himmel und ein gefliester Boden: Wasser.</translation>
    </message>
    <message>
        <source>Click or drag in the water  ·  Right-drag to orbit  ·  Wheel to zoom</source>
        <extracomment>lessons/chapters/pool/rain.cpp</extracomment>
        <translation>Klick ins Wasser oder zieh hindurch  ·  Rechte Maustaste dreht  ·  Mausrad zoomt</translation>
    </message>
    <message>
        <source>Drips</source>
        <extracomment>lessons/chapters/pool/rain.cpp</extracomment>
        <translation>Tröpfeln</translation>
    </message>
    <message>
        <source>Downpour</source>
        <extracomment>lessons/chapters/pool/rain.cpp</extracomment>
        <translation>Platzregen</translation>
    </message>
    <message>
        <source>no rain</source>
        <extracomment>lessons/chapters/pool/rain.cpp</extracomment>
        <translation>kein Regen</translation>
    </message>
    <message>
        <source>Forward</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Turn left</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Links drehen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Rechts drehen</translation>
    </message>
    <message>
        <source>Look down</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Blick senken</translation>
    </message>
    <message>
        <source>Look up</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Blick heben</translation>
    </message>
    <message>
        <source>Rise</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Steigen</translation>
    </message>
    <message>
        <source>Sink</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Sinken</translation>
    </message>
    <message>
        <source>Step left</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Step right</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Camera turn</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Kameradrehung</translation>
    </message>
    <message>
        <source>The camera&apos;s bearing round the pool, in degrees.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Die Richtung, aus der die Kamera auf das Becken blickt, in Grad.</translation>
    </message>
    <message>
        <source>Camera tilt</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Kameraneigung</translation>
    </message>
    <message>
        <source>How steeply the camera looks down, in degrees.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Wie steil die Kamera nach unten blickt, in Grad.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>How close the camera is.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Wie nah die Kamera ist.</translation>
    </message>
    <message>
        <source>Look at x</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Blickziel x</translation>
    </message>
    <message>
        <source>The place that the camera orbits: ±1 is the rim.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Die Stelle, um die die Kamera kreist: ±1 ist der Rand.</translation>
    </message>
    <message>
        <source>Look at y</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Blickziel y</translation>
    </message>
    <message>
        <source>Look at z</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Blickziel z</translation>
    </message>
    <message>
        <source>The height of the place that the camera orbits.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Die Höhe der Stelle, um die die Kamera kreist.</translation>
    </message>
    <message>
        <source>Heavy water is slow water, and slow water bends waves.</source>
        <extracomment>lessons/chapters/pool/weight.cpp</extracomment>
        <translation>Schweres Wasser ist langsames Wasser, und langsames Wasser lenkt Wellen ab.</translation>
    </message>
    <message>
        <source>Drag to paint weight, or to rub it out  ·  Right-drag to orbit</source>
        <extracomment>lessons/chapters/pool/weight.cpp</extracomment>
        <translation>Ziehen malt Gewicht auf oder radiert es weg  ·  Rechte Maustaste dreht</translation>
    </message>
    <message>
        <source>Weight</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>m: the weight of every point, before any painting.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>m: das Gewicht jedes Punktes, bevor du malst.</translation>
    </message>
    <message>
        <source>Heavy region</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Schwere Zone</translation>
    </message>
    <message>
        <source>A ready-made region. Choosing one wipes out what was painted.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Eine fertige Zone. Wählst du eine, wird alles Gemalte gelöscht.</translation>
    </message>
    <message>
        <source>Half</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Hälfte</translation>
    </message>
    <message>
        <source>Slant</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Schräge</translation>
    </message>
    <message>
        <source>Disc</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Region&apos;s weight</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Gewicht der Zone</translation>
    </message>
    <message>
        <source>How many times heavier the region is, and whatever you paint next.</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Wievielmal so schwer die Zone ist, und ebenso alles, was du danach malst.</translation>
    </message>
    <message>
        <source>Paint</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Prism</source>
        <extracomment>lessons/chapters/pool/weight.cpp</extracomment>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Lens</source>
        <extracomment>lessons/chapters/pool/weight.cpp</extracomment>
        <translation>Linse</translation>
    </message>
    <message>
        <source>even weight</source>
        <extracomment>lessons/chapters/pool/weight.cpp</extracomment>
        <translation>überall gleiches Gewicht</translation>
    </message>
    <message>
        <source>wave speed √(c/m)</source>
        <extracomment>lessons/chapters/pool/lighting.cpp</extracomment>
        <translation>Wellentempo √(c/m)</translation>
    </message>
    <message>
        <source>%1, ms</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>%1, ms</translation>
    </message>
    <message>
        <source>frame, ms</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Frame, ms</translation>
    </message>
    <message>
        <source>energy</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Energie</translation>
    </message>
    <message>
        <source>kinetic + potential</source>
        <extracomment>lessons/chapters/springs/steps_vocabulary.h</extracomment>
        <translation>kinetisch + potenziell</translation>
    </message>
    <message>
        <source>Your rule drove a point past a million units, or gave something that is no number, as 1/0 and sqrt(-1) do.</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>Deine Regel hat einen Punkt über eine Million Einheiten hinausgetrieben oder etwas ergeben, das keine Zahl ist, wie bei 1/0 und sqrt(-1).</translation>
    </message>
    <message>
        <source>The stability number is %1, past its limit of 4, so every step overshoots more than the last.</source>
        <extracomment>lessons/chapters/springs/steps_vocabulary.h</extracomment>
        <translation>Die Stabilitätszahl liegt mit %1 über ihrer Grenze von 4. Jeder Schritt schießt deshalb weiter übers Ziel hinaus als der vorige.</translation>
    </message>
    <message>
        <source>Updating in place lets each point feel a neighbour that has already moved, which feeds in energy faster than friction removes it.</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>Wird an Ort und Stelle aktualisiert, spürt jeder Punkt einen Nachbarn, der sich schon bewegt hat. Das führt schneller Energie zu, als die Reibung sie abbaut.</translation>
    </message>
    <message>
        <source>Nothing holds the points back, and one has travelled more than a million units.</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>Nichts hält die Punkte zurück, und einer hat sich um mehr als eine Million Einheiten entfernt.</translation>
    </message>
    <message>
        <source>First kick</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Erster Stoß</translation>
    </message>
    <message>
        <source>The speed given in frame 0.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Die Geschwindigkeit, die der Stoß in Frame 0 verleiht.</translation>
    </message>
    <message>
        <source>First height</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Anfangshöhe</translation>
    </message>
    <message>
        <source>The height from which it is let go in frame 0.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Die Höhe, aus der in Frame 0 losgelassen wird.</translation>
    </message>
    <message>
        <source>λmax + 2f</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>λmax + 2f</translation>
    </message>
    <message>
        <source>period 2π/θ</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>Periode 2π/θ</translation>
    </message>
    <message>
        <source>closed form</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>exakte Lösung</translation>
    </message>
    <message>
        <source>Show points</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Punkte zeigen</translation>
    </message>
    <message>
        <source>Draws the points that the physics moves.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Zeichnet die Punkte, die von der Physik bewegt werden.</translation>
    </message>
    <message>
        <source>Only the colour. The presets change the physics to match.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Nur die Farbe. Die Voreinstellungen passen auch die Physik an.</translation>
    </message>
    <message>
        <source>Oil</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>Öl</translation>
    </message>
    <message>
        <source>Jelly</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>Gelee</translation>
    </message>
    <message>
        <source>Close the chain into a ring, and it comes alive.</source>
        <extracomment>lessons/chapters/springs/blob.cpp</extracomment>
        <translation>Schließ die Kette zum Ring, und sie erwacht zum Leben.</translation>
    </message>
    <message>
        <source>Line to ring</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Linie zu Ring</translation>
    </message>
    <message>
        <source>Bends the drawing from a line (0) to a ring (1). The physics does not notice.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Biegt die Zeichnung von der Linie (0) zum Ring (1). Die Physik merkt nichts davon.</translation>
    </message>
    <message>
        <source>Roll-up frames</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Einrolldauer</translation>
    </message>
    <message>
        <source>Starts as a line, and takes this many frames to bend.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Die Kette beginnt als Linie und braucht so viele Frames, um sich einzurollen.</translation>
    </message>
    <message>
        <source>not closed</source>
        <extracomment>lessons/chapters/springs/blob.cpp</extracomment>
        <translation>nicht geschlossen</translation>
    </message>
    <message>
        <source>Line up many points, and the motion travels.</source>
        <extracomment>lessons/chapters/springs/chain.cpp</extracomment>
        <translation>Reih viele Punkte aneinander, und die Bewegung wandert.</translation>
    </message>
    <message>
        <source>N: how many points the chain has.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>N: wie viele Punkte die Kette hat.</translation>
    </message>
    <message>
        <source>Ends</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Enden</translation>
    </message>
    <message>
        <source>What an end point sees beyond it: its mirror image, a wall, or the other end.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Was ein Endpunkt jenseits der Kette sieht: sein Spiegelbild, eine Wand oder das andere Ende.</translation>
    </message>
    <message>
        <source>Kick spread</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Stoßbreite</translation>
    </message>
    <message>
        <source>The width of a kick, in points. At 0 it hits one point.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Die Breite eines Stoßes, in Punkten. Bei 0 trifft er einen einzigen Punkt.</translation>
    </message>
    <message>
        <source>First kick&apos;s place</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Ort des ersten Stoßes</translation>
    </message>
    <message>
        <source>Where frame 0 sets the chain going: 0 is the left end and 1 the right.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Wo die Kette in Frame 0 in Gang gesetzt wird: 0 ist das linke Ende, 1 das rechte.</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>lessons/chapters/springs/chain.cpp</extracomment>
        <translation>Saite</translation>
    </message>
    <message>
        <source>Mattress</source>
        <extracomment>lessons/chapters/springs/chain.cpp</extracomment>
        <translation>Matratze</translation>
    </message>
    <message>
        <source>left–right difference</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>Differenz links–rechts</translation>
    </message>
    <message>
        <source>Height along the chain</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>Höhe entlang der Kette</translation>
    </message>
    <message>
        <source>point</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>above: side +1</source>
        <extracomment>lessons/chapters/springs/drawing/crossing.cpp</extracomment>
        <translation>oben: Seite +1</translation>
    </message>
    <message>
        <source>below: side −1</source>
        <extracomment>lessons/chapters/springs/drawing/crossing.cpp</extracomment>
        <translation>unten: Seite −1</translation>
    </message>
    <message>
        <source>Splash only when the pointer breaks the surface.</source>
        <extracomment>lessons/chapters/springs/crossing.cpp</extracomment>
        <translation>Es spritzt nur, wenn der Zeiger die Oberfläche durchbricht.</translation>
    </message>
    <message>
        <source>Sweep the pointer through the dashed line  ·  Shift-click to plot a point</source>
        <extracomment>lessons/chapters/springs/crossing.cpp</extracomment>
        <translation>Zeiger durch die gestrichelte Linie führen  ·  Umschalt+Klick wählt den Diagrammpunkt</translation>
    </message>
    <message>
        <source>The kick for each unit of the pointer&apos;s vertical speed.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Der Stoß je Einheit der senkrechten Geschwindigkeit des Zeigers.</translation>
    </message>
    <message>
        <source>Limit</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>The hardest kick allowed.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Der stärkste erlaubte Stoß.</translation>
    </message>
    <message>
        <source>Crossing test</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Querungstest</translation>
    </message>
    <message>
        <source>Compare with the last side that the pointer was on, or only with the last frame.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Vergleicht mit der Seite, auf der der Zeiger zuletzt war, oder nur mit dem vorigen Frame.</translation>
    </message>
    <message>
        <source>Last side</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Letzte Seite</translation>
    </message>
    <message>
        <source>Product</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Produkt</translation>
    </message>
    <message>
        <source>Lively</source>
        <extracomment>lessons/chapters/springs/crossing.cpp</extracomment>
        <translation>Lebhaft</translation>
    </message>
    <message>
        <source>Wild</source>
        <extracomment>lessons/chapters/springs/crossing.cpp</extracomment>
        <translation>Wild</translation>
    </message>
    <message>
        <source>crossings</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>Querungen</translation>
    </message>
    <message>
        <source>no kick</source>
        <extracomment>lessons/chapters/springs/crossing.cpp</extracomment>
        <translation>kein Stoß</translation>
    </message>
    <message>
        <source>Bézier curves smooth the corners for free.</source>
        <extracomment>lessons/chapters/springs/curves.cpp</extracomment>
        <translation>Bézierkurven runden die Ecken zum Nulltarif.</translation>
    </message>
    <message>
        <source>Outline</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>How the points are joined.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Wie die Punkte verbunden werden.</translation>
    </message>
    <message>
        <source>Line</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Bézier</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Bézier</translation>
    </message>
    <message>
        <source>Catmull-Rom</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Catmull-Rom</translation>
    </message>
    <message>
        <source>Construction</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Konstruktion</translation>
    </message>
    <message>
        <source>Draws the straight lines and the midpoints that the curve is made from.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Zeichnet die Strecken und Mittelpunkte, aus denen die Kurve entsteht.</translation>
    </message>
    <message>
        <source>Curve ends</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Kurvenenden</translation>
    </message>
    <message>
        <source>Midpoint curves stop half a gap short of each end, unless they are closed.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Mittelpunktkurven hören eine halbe Lücke vor jedem Ende auf, wenn man sie nicht schließt.</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>curve</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>straight lines</source>
        <extracomment>lessons/chapters/springs/curves.cpp</extracomment>
        <translation>gerade Linien</translation>
    </message>
    <message>
        <source>your rule</source>
        <extracomment>lessons/chapters/springs/drawing/beads.cpp</extracomment>
        <translation>deine Regel</translation>
    </message>
    <message>
        <source>ghost at %1</source>
        <extracomment>lessons/chapters/springs/drawing/beads.cpp</extracomment>
        <translation>Geist bei %1</translation>
    </message>
    <message>
        <source>A force against the motion lets it come to rest.</source>
        <extracomment>lessons/chapters/springs/friction.cpp</extracomment>
        <translation>Eine Kraft gegen die Bewegung bringt die Kugel zur Ruhe.</translation>
    </message>
    <message>
        <source>Ringing</source>
        <extracomment>lessons/chapters/springs/friction.cpp</extracomment>
        <translation>Schwingend</translation>
    </message>
    <message>
        <source>Critical</source>
        <extracomment>lessons/chapters/springs/friction.cpp</extracomment>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>Sluggish</source>
        <extracomment>lessons/chapters/springs/friction.cpp</extracomment>
        <translation>Träge</translation>
    </message>
    <message>
        <source>Phase plot</source>
        <extracomment>lessons/chapters/springs/friction.cpp</extracomment>
        <translation>Phasendiagramm</translation>
    </message>
    <message>
        <source>Built-in</source>
        <extracomment>lessons/chapters/springs/friction.cpp</extracomment>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Cubic spring</source>
        <extracomment>lessons/chapters/springs/friction.cpp</extracomment>
        <translation>Kubische Feder</translation>
    </message>
    <message>
        <source>Driving force</source>
        <extracomment>lessons/chapters/springs/friction.cpp</extracomment>
        <translation>Antriebskraft</translation>
    </message>
    <message>
        <source>no friction</source>
        <extracomment>lessons/chapters/springs/friction.cpp</extracomment>
        <translation>keine Reibung</translation>
    </message>
    <message>
        <source>One thread for every point, and two buffers.</source>
        <extracomment>lessons/chapters/springs/gpu.cpp</extracomment>
        <translation>Ein Thread für jeden Punkt, dazu zwei Puffer.</translation>
    </message>
    <message>
        <source>Click to kick  ·  Shift-click to follow a thread</source>
        <extracomment>lessons/chapters/springs/gpu.cpp</extracomment>
        <translation>Klick stößt an  ·  Umschalt+Klick verfolgt einen Thread</translation>
    </message>
    <message>
        <source>What steps the chain that you see. A twin always runs on the CPU, for comparison.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Worauf die sichtbare Kette berechnet wird. Zum Vergleich läuft immer ein Zwilling auf der CPU.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Time-scaled is v += 5·dt·a, then h += 10·dt·v.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Zeitskaliert heißt v += 5·dt·a, dann h += 10·dt·v.</translation>
    </message>
    <message>
        <source>Time-scaled</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Zeitskaliert</translation>
    </message>
    <message>
        <source>dt, in seconds. Only the time-scaled kernel uses it.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>dt, in Sekunden. Nur der zeitskalierte Kernel verwendet es.</translation>
    </message>
    <message>
        <source>idle threads</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>untätige Threads</translation>
    </message>
    <message>
        <source>%1 groups of 64 threads, %2 idle</source>
        <extracomment>lessons/chapters/springs/drawing/gpu.cpp</extracomment>
        <translation>%1 Gruppen zu 64 Threads, %2 untätig</translation>
    </message>
    <message>
        <source>group %1</source>
        <extracomment>lessons/chapters/springs/drawing/gpu.cpp</extracomment>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <extracomment>lessons/chapters/springs/drawing/gpu.cpp</extracomment>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>read buffer %1</source>
        <extracomment>lessons/chapters/springs/drawing/gpu.cpp</extracomment>
        <translation>Lesepuffer %1</translation>
    </message>
    <message>
        <source>thread %1</source>
        <extracomment>lessons/chapters/springs/drawing/gpu.cpp</extracomment>
        <translation>Thread %1</translation>
    </message>
    <message>
        <source>write buffer %1</source>
        <extracomment>lessons/chapters/springs/drawing/gpu.cpp</extracomment>
        <translation>Schreibpuffer %1</translation>
    </message>
    <message>
        <source>Let each point feel farther along the chain.</source>
        <extracomment>lessons/chapters/springs/neighbours.cpp</extracomment>
        <translation>Jeder Punkt spürt auch fernere Nachbarn.</translation>
    </message>
    <message>
        <source>R: how many neighbours on each side pull on a point.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>R: wie viele Nachbarn auf jeder Seite an einem Punkt ziehen.</translation>
    </message>
    <message>
        <source>Far</source>
        <extracomment>lessons/chapters/springs/neighbours.cpp</extracomment>
        <translation>Weit</translation>
    </message>
    <message>
        <source>roughness</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>nearest neighbours only</source>
        <extracomment>lessons/chapters/springs/neighbours.cpp</extracomment>
        <translation>nur nächste Nachbarn</translation>
    </message>
    <message>
        <source>wave speed √(c·R(R + 1)/2)</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Wellentempo √(c·R(R + 1)/2)</translation>
    </message>
    <message>
        <source>pendulum</source>
        <extracomment>lessons/chapters/springs/drawing/oscillator.cpp</extracomment>
        <translation>Pendel</translation>
    </message>
    <message>
        <source>ring: the spring&apos;s answer</source>
        <extracomment>lessons/chapters/springs/drawing/oscillator.cpp</extracomment>
        <translation>Ring: so schwingt die Feder</translation>
    </message>
    <message>
        <source>One point, one spring, three lines of code.</source>
        <extracomment>lessons/chapters/springs/oscillator.cpp</extracomment>
        <translation>Ein Punkt, eine Feder, drei Zeilen Code.</translation>
    </message>
    <message>
        <source>Click above or below the line to kick</source>
        <extracomment>lessons/chapters/springs/friction.cpp</extracomment>
        <translation>Zum Anstoßen über oder unter die Linie klicken</translation>
    </message>
    <message>
        <source>Elasticity</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Elastizität</translation>
    </message>
    <message>
        <source>k: how hard the spring pulls back for each unit of height.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>k: wie stark die Feder je Einheit der Höhe zurückzieht.</translation>
    </message>
    <message>
        <source>Force arrows</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Kraftpfeile</translation>
    </message>
    <message>
        <source>Draws each term of the acceleration.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Zeichnet jeden Term der Beschleunigung.</translation>
    </message>
    <message>
        <source>Soft</source>
        <extracomment>lessons/chapters/springs/oscillator.cpp</extracomment>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Stiff</source>
        <extracomment>lessons/chapters/springs/oscillator.cpp</extracomment>
        <translation>Steif</translation>
    </message>
    <message>
        <source>no spring</source>
        <extracomment>lessons/chapters/springs/oscillator.cpp</extracomment>
        <translation>keine Feder</translation>
    </message>
    <message>
        <source>share of the energy</source>
        <extracomment>lessons/chapters/springs/drawing/pair.cpp</extracomment>
        <translation>Anteil an der Energie</translation>
    </message>
    <message>
        <source>Two points pass their energy back and forth.</source>
        <extracomment>lessons/chapters/springs/pair.cpp</extracomment>
        <translation>Zwei Punkte reichen ihre Energie hin und her.</translation>
    </message>
    <message>
        <source>Click to kick  ·  Shift-click to plot a point</source>
        <extracomment>lessons/chapters/springs/chain.cpp</extracomment>
        <translation>Klick stößt an  ·  Umschalt+Klick wählt den Diagrammpunkt</translation>
    </message>
    <message>
        <source>c: how hard a point is pulled towards its neighbour&apos;s height.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>c: wie stark ein Punkt zur Höhe seines Nachbarn hingezogen wird.</translation>
    </message>
    <message>
        <source>Weak</source>
        <extracomment>lessons/chapters/springs/pair.cpp</extracomment>
        <translation>Schwach</translation>
    </message>
    <message>
        <source>Strong</source>
        <extracomment>lessons/chapters/springs/pair.cpp</extracomment>
        <translation>Stark</translation>
    </message>
    <message>
        <source>left</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>rechts</translation>
    </message>
    <message>
        <source>beat 2π/(θ₂ − θ₁)</source>
        <extracomment>lessons/chapters/springs/pair.cpp</extracomment>
        <translation>Schwebung 2π/(θ₂ − θ₁)</translation>
    </message>
    <message>
        <source>Your rule</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>Deine Regel</translation>
    </message>
    <message>
        <source>l</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>l</translation>
    </message>
    <message>
        <source>r</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>r</translation>
    </message>
    <message>
        <source>Terms of the acceleration</source>
        <extracomment>lessons/chapters/springs/steps_vocabulary.h</extracomment>
        <translation>Terme der Beschleunigung</translation>
    </message>
    <message>
        <source>In place moves each point before the next has looked at it: the classic mistake.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>„An Ort und Stelle“ bewegt jeden Punkt, bevor der nächste ihn gelesen hat: der klassische Fehler.</translation>
    </message>
    <message>
        <source>Two passes</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Zwei Durchläufe</translation>
    </message>
    <message>
        <source>In place</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>An Ort und Stelle</translation>
    </message>
    <message>
        <source>Rule</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Regel</translation>
    </message>
    <message>
        <source>A formula for the acceleration, in h, v, l, r, k, c, f, i and t. Empty is the built-in rule.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Eine Formel für die Beschleunigung, in h, v, l, r, k, c, f, i und t. Bleibt das Feld leer, gilt die eingebaute Regel.</translation>
    </message>
    <message>
        <source>Slope and curvature turn a shape into a shine.</source>
        <extracomment>lessons/chapters/springs/shading.cpp</extracomment>
        <translation>Steigung und Krümmung bringen eine Form zum Glänzen.</translation>
    </message>
    <message>
        <source>Vertices per gap</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Vertices je Lücke</translation>
    </message>
    <message>
        <source>How many vertices the vertex shader places from one point to the next.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Wie viele Vertices der Vertex-Shader von einem Punkt bis zum nächsten setzt.</translation>
    </message>
    <message>
        <source>Highlight</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Glanzlicht</translation>
    </message>
    <message>
        <source>The specular highlight, where the slope mirrors the light towards you.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Das Glanzlicht erscheint, wo die geneigte Oberfläche das Licht zu dir spiegelt.</translation>
    </message>
    <message>
        <source>Glints</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Funkeln</translation>
    </message>
    <message>
        <source>Light on the crests, where the curvature is most negative.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Licht auf den Wellenbergen, wo die Krümmung am stärksten negativ ist.</translation>
    </message>
    <message>
        <source>no curve, no light</source>
        <extracomment>lessons/chapters/springs/shading.cpp</extracomment>
        <translation>keine Kurve, kein Licht</translation>
    </message>
    <message>
        <source>Join the dots, fill below, and it is water.</source>
        <extracomment>lessons/chapters/springs/surface.cpp</extracomment>
        <translation>Punkte verbinden, darunter ausfüllen, und schon ist es Wasser.</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>lessons/chapters/springs/surface.cpp</extracomment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>triangles</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>only the points</source>
        <extracomment>lessons/chapters/springs/surface.cpp</extracomment>
        <translation>nur die Punkte</translation>
    </message>
    <message>
        <source>the loaded %1 is %2x%3, but these parameters make that field %4x%5</source>
        <extracomment>lessons/course/lab/start.cpp</extracomment>
        <translation>das geladene Feld %1 hat die Größe %2x%3, bei diesen Parametern müsste es aber %4x%5 haben</translation>
    </message>
    <message>
        <source>Square wave</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>speed adds %1</source>
        <extracomment>lessons/chapters/drift/drawing/colour.cpp</extracomment>
        <translation>Tempo gibt %1</translation>
    </message>
    <message>
        <source>place %1</source>
        <extracomment>lessons/chapters/drift/drawing/colour.cpp</extracomment>
        <translation>Ort %1</translation>
    </message>
    <message>
        <source>swell %1</source>
        <extracomment>lessons/chapters/drift/drawing/colour.cpp</extracomment>
        <translation>Dünung %1</translation>
    </message>
    <message>
        <source>colour shows direction</source>
        <extracomment>lessons/chapters/drift/drawing/aimed_lines.cpp</extracomment>
        <translation>Farbe zeigt die Richtung</translation>
    </message>
    <message>
        <source>anchor</source>
        <extracomment>lessons/chapters/drift/drawing/lines.cpp</extracomment>
        <translation>Anker</translation>
    </message>
    <message>
        <source>tip</source>
        <extracomment>lessons/chapters/drift/drawing/lines.cpp</extracomment>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Point at the lines  ·  Shift-click to plot one</source>
        <extracomment>lessons/chapters/drift/lines.cpp</extracomment>
        <translation>Zeig auf die Linien  ·  Umschalt+Klick zeigt eine im Diagramm</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>lessons/chapters/drift/lines.cpp</extracomment>
        <translation>Gras</translation>
    </message>
    <message>
        <source>kept: everything</source>
        <extracomment>lessons/chapters/drift/drawing/projection.cpp</extracomment>
        <translation>behalten: alles</translation>
    </message>
    <message>
        <source>v %1 cells/s</source>
        <extracomment>lessons/chapters/drift/drawing/velocity.cpp</extracomment>
        <translation>v %1 Zellen/s</translation>
    </message>
    <message>
        <source>F, the noise&apos;s push</source>
        <extracomment>lessons/chapters/drift/drawing/velocity.cpp</extracomment>
        <translation>F, Schub des Rauschens</translation>
    </message>
    <message>
        <source>How hard the jets push. At 16, one second of pushing adds a speed of one tank width a second.</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Wie stark die Düsen schieben. Bei 16 wird das Wasser in jeder Sekunde um eine Tankbreite pro Sekunde schneller.</translation>
    </message>
    <message>
        <source>metal spilt</source>
        <extracomment>lessons/chapters/metal/drawing/blocks.cpp</extracomment>
        <translation>Metall zu viel</translation>
    </message>
    <message>
        <source>metal missed</source>
        <extracomment>lessons/chapters/metal/drawing/blocks.cpp</extracomment>
        <translation>Metall fehlt</translation>
    </message>
    <message>
        <source>Grey along the dashed line</source>
        <extracomment>lessons/chapters/metal/colour.cpp</extracomment>
        <translation>Grau entlang der gestrichelten Linie</translation>
    </message>
    <message>
        <source>no metal</source>
        <extracomment>lessons/chapters/metal/drawing/relief.cpp</extracomment>
        <translation>kein Metall</translation>
    </message>
    <message>
        <source>painted grey</source>
        <extracomment>lessons/chapters/metal/drawing/relief.cpp</extracomment>
        <translation>grau gemalt</translation>
    </message>
    <message>
        <source>clamped to white</source>
        <extracomment>lessons/chapters/metal/drawing/relief.cpp</extracomment>
        <translation>auf Weiß begrenzt</translation>
    </message>
    <message>
        <source>picked drop, at height %1</source>
        <extracomment>lessons/chapters/particles/drawing/shower.cpp</extracomment>
        <translation>gewählter Tropfen, auf Höhe %1</translation>
    </message>
    <message>
        <source>same for all</source>
        <extracomment>lessons/chapters/particles/drawing/shower.cpp</extracomment>
        <translation>für alle gleich</translation>
    </message>
    <message>
        <source>now and then</source>
        <extracomment>lessons/chapters/particles/drawing/shower.cpp</extracomment>
        <translation>ab und zu</translation>
    </message>
    <message>
        <source>near the pointer</source>
        <extracomment>lessons/chapters/particles/drawing/shower.cpp</extracomment>
        <translation>nahe am Zeiger</translation>
    </message>
    <message>
        <source>Hover to push  ·  Shift-click to follow a drop</source>
        <extracomment>lessons/chapters/particles/forces.cpp</extracomment>
        <translation>Der Zeiger schiebt  ·  Umschalt+Klick verfolgt einen Tropfen</translation>
    </message>
    <message>
        <source>the ringed one:</source>
        <extracomment>lessons/chapters/particles/drawing/smoke.cpp</extracomment>
        <translation>das eingekreiste:</translation>
    </message>
    <message>
        <source>round by round</source>
        <extracomment>lessons/chapters/particles/drawing/waterline.cpp</extracomment>
        <translation>Runde für Runde</translation>
    </message>
    <message>
        <source>The stability meter reads %1, past its limit of 4: the pull is so strong that every step overshoots more than the last.</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Die Stabilitätsanzeige steht bei %1, über der Grenze von 4: Der Zug ist so stark, dass jeder Schritt weiter übers Ziel hinausschießt als der vorige.</translation>
    </message>
    <message>
        <source>brightness %1</source>
        <extracomment>lessons/chapters/pool/drawing/marks.cpp</extracomment>
        <translation>Helligkeit %1</translation>
    </message>
    <message>
        <source>Click outside to pull, inside to dent</source>
        <extracomment>lessons/chapters/springs/blob.cpp</extracomment>
        <translation>Klick außen zieht, innen dellt ein</translation>
    </message>
    <message>
        <source>kick</source>
        <extracomment>lessons/chapters/springs/drawing/crossing.cpp</extracomment>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>hand speed</source>
        <extracomment>lessons/chapters/springs/drawing/crossing.cpp</extracomment>
        <translation>Handtempo</translation>
    </message>
    <message>
        <source>close-up</source>
        <extracomment>lessons/chapters/springs/drawing/close_up.cpp</extracomment>
        <translation>Lupe</translation>
    </message>
    <message>
        <source>the picture could not be encoded</source>
        <extracomment>app/gl/graphics.cpp</extracomment>
        <translation>das Bild ließ sich nicht kodieren</translation>
    </message>
    <message>
        <source>the shader %1 did not compile:</source>
        <extracomment>app/gl/programs.cpp</extracomment>
        <translation>der Shader %1 ließ sich nicht kompilieren:</translation>
    </message>
    <message>
        <source>tests each</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Tests je Teilchen</translation>
    </message>
    <message>
        <source>%1 does not write a .%2 file, so it will not write &apos;%3&apos;; end the name in %4</source>
        <extracomment>app/cli/outputs.cpp</extracomment>
        <translation>%1 schreibt keine .%2-Datei und deshalb nicht &apos;%3&apos;; lass den Namen auf %4 enden</translation>
    </message>
    <message>
        <source>%1 would replace &apos;%2&apos;, which this command also uses as %3; choose another name</source>
        <extracomment>app/cli/outputs.cpp</extracomment>
        <translation>%1 würde &apos;%2&apos; ersetzen, das dieser Befehl auch als %3 benutzt; wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>A loop never ends, or takes more than %L1 turns for one pixel.</source>
        <extracomment>app/gl/edit_trial.cpp</extracomment>
        <translation>Eine Schleife endet nie oder braucht für ein Pixel mehr als %L1 Durchläufe.</translation>
    </message>
    <message>
        <source>That takes too long to draw.</source>
        <extracomment>app/gl/edit_trial.cpp</extracomment>
        <translation>Das Zeichnen dauert zu lange.</translation>
    </message>
    <message>
        <source>the graphics driver has stopped working</source>
        <extracomment>app/gl/graphics.cpp</extracomment>
        <translation>der Grafiktreiber arbeitet nicht mehr</translation>
    </message>
    <message>
        <source>Write each loop out, as for (…; …; …) or while (…), and use # only to #define a number.</source>
        <extracomment>app/gl/programs.cpp</extracomment>
        <translation>Schreib jede Schleife aus, als for (…; …; …) oder while (…), und benutze # nur, um mit #define eine Zahl zu benennen.</translation>
    </message>
    <message>
        <source>ffmpeg ended without writing a whole video</source>
        <extracomment>app/gl/video.cpp</extracomment>
        <translation>ffmpeg hat geendet, ohne ein ganzes Video zu schreiben</translation>
    </message>
    <message>
        <source>this ffmpeg lacks libx264, which makes the H.264 that browsers play; install one that has it, or choose GIF</source>
        <extracomment>app/gl/video.cpp</extracomment>
        <translation>diesem ffmpeg fehlt libx264, das das H.264 erzeugt, das Browser abspielen; installiere eines, das es hat, oder wähle GIF</translation>
    </message>
    <message>
        <source>its ghost is of another lesson</source>
        <extracomment>app/session/ghost.cpp</extracomment>
        <translation>sein Geist gehört zu einer anderen Lektion</translation>
    </message>
    <message>
        <source>a hidden setting</source>
        <extracomment>app/session/ghost.cpp</extracomment>
        <translation>eine verborgene Einstellung</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG or GIF inside</source>
        <extracomment>app/ui/panes/text/picture_file.cpp</extracomment>
        <translation>es enthält kein PNG, JPEG oder GIF</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 million pixels</source>
        <extracomment>app/ui/panes/text/picture_file.cpp</extracomment>
        <translation>es hat mehr als die erlaubten %1 Millionen Pixel</translation>
    </message>
    <message>
        <source>it is damaged, or cut short</source>
        <extracomment>app/ui/panes/text/picture_file.cpp</extracomment>
        <translation>es ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>the picture %1 cannot be shown: %2</source>
        <extracomment>app/ui/panes/text/picture_file.cpp</extracomment>
        <translation>das Bild %1 lässt sich nicht zeigen: %2</translation>
    </message>
    <message>
        <source>kept: the flow minus ∇p</source>
        <extracomment>lessons/chapters/drift/drawing/projection.cpp</extracomment>
        <translation>behalten: Strömung minus ∇p</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 entries</source>
        <extracomment>lessons/course/files/work_json.cpp</extracomment>
        <translation>%1 hat mehr als die erlaubten %2 Einträge</translation>
    </message>
    <message>
        <source>a profile is plotted alone</source>
        <extracomment>lessons/course/input/link.cpp</extracomment>
        <translation>ein Profil wird allein gezeichnet</translation>
    </message>
    <message>
        <source>%1 needs a number, such as %2, not %3</source>
        <extracomment>lessons/course/input/numbers.cpp</extracomment>
        <translation>%1 muss eine Zahl wie %2 sein, nicht %3</translation>
    </message>
    <message>
        <source>column %1 is not in UTF-8; save the file as CSV UTF-8</source>
        <extracomment>lessons/course/input/table_text.cpp</extracomment>
        <translation>Spalte %1 ist nicht in UTF-8; speichere die Datei als CSV UTF-8</translation>
    </message>
    <message>
        <source>%1 is ambiguous: a decimal comma, or an index and a value? Give the table a header, or decimal points</source>
        <extracomment>lessons/course/input/table_text.cpp</extracomment>
        <translation>%1 ist mehrdeutig: ein Dezimalkomma oder ein Index und ein Wert? Gib der Tabelle eine Kopfzeile oder Dezimalpunkte</translation>
    </message>
    <message>
        <source>the table has far too many cells</source>
        <extracomment>lessons/course/input/table_text.cpp</extracomment>
        <translation>die Tabelle hat viel zu viele Zellen</translation>
    </message>
    <message>
        <source>without its index column the table is %1 (rows x columns), but the field is %2</source>
        <extracomment>lessons/course/input/table_text.cpp</extracomment>
        <translation>ohne ihre Indexspalte hat die Tabelle die Größe %1 (Zeilen x Spalten), das Feld aber %2</translation>
    </message>
    <message>
        <source>%1:%2: this line is not in UTF-8; save the file again, and choose UTF-8 as its encoding</source>
        <extracomment>lessons/course/input/text_file.cpp</extracomment>
        <translation>%1:%2: diese Zeile ist nicht in UTF-8; speichere die Datei neu und wähle UTF-8 als Kodierung</translation>
    </message>
    <message>
        <source>bars separate the parts of a choice, WORDS | CONDITION | REPLY; for a bar in the words, write \|</source>
        <extracomment>lessons/course/pages/exercise_block.cpp</extracomment>
        <translation>senkrechte Striche trennen die Teile einer Antwort, WORTE | BEDINGUNG | ERWIDERUNG; für einen Strich in den Worten schreib \|</translation>
    </message>
    <message>
        <source>“Show me” was used.</source>
        <extracomment>lessons/course/pages/marking.cpp</extracomment>
        <translation>„Zeig es mir“ wurde benutzt.</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <extracomment>lessons/course/pages/marking.cpp</extracomment>
        <translation>Nicht beantwortet.</translation>
    </message>
    <message>
        <source>The exercise has changed, and these attempts have not been checked again.</source>
        <extracomment>lessons/course/pages/marking.cpp</extracomment>
        <translation>Die Aufgabe hat sich geändert, und diese Versuche sind noch nicht neu geprüft.</translation>
    </message>
    <message>
        <source>Not solved.</source>
        <extracomment>lessons/course/pages/marking.cpp</extracomment>
        <translation>Nicht gelöst.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <extracomment>lessons/course/pages/marking.cpp</extracomment>
        <translation>Gelöst.</translation>
    </message>
    <message>
        <source>Solved at attempt %1, though the last attempt was wrong.</source>
        <extracomment>lessons/course/pages/marking.cpp</extracomment>
        <translation>Im %1. Versuch gelöst, der letzte Versuch war aber falsch.</translation>
    </message>
    <message>
        <source>Solved at attempt %1.</source>
        <extracomment>lessons/course/pages/marking.cpp</extracomment>
        <translation>Im %1. Versuch gelöst.</translation>
    </message>
    <message>
        <source>%1 (right)</source>
        <extracomment>lessons/course/pages/marking.cpp</extracomment>
        <translation>%1 (richtig)</translation>
    </message>
    <message>
        <source>%1 (wrong)</source>
        <extracomment>lessons/course/pages/marking.cpp</extracomment>
        <translation>%1 (falsch)</translation>
    </message>
    <message>
        <source>this exercise would be shown as code; put ```exercise on a line of its own, outside any list or quotation</source>
        <extracomment>lessons/course/pages/outline.cpp</extracomment>
        <translation>diese Aufgabe würde als Code gezeigt; setze ```exercise in eine eigene Zeile, außerhalb von Listen und Zitaten</translation>
    </message>
    <message>
        <source>%1 would be shown as it is typed; a link is [words](address), or [words][name] with a paragraph of its own that says [name]: address</source>
        <extracomment>lessons/course/pages/outline.cpp</extracomment>
        <translation>%1 würde so gezeigt, wie es getippt ist; ein Link ist [Worte](Adresse) oder [Worte][Name] mit einem eigenen Absatz [Name]: Adresse</translation>
    </message>
    <message>
        <source>a page may have at most %1 paragraphs, list items, table cells and lines of code</source>
        <extracomment>lessons/course/pages/outline.cpp</extracomment>
        <translation>eine Seite darf höchstens %1 Absätze, Listenpunkte, Tabellenzellen und Codezeilen haben</translation>
    </message>
    <message>
        <source>a page may have at most %1 links and stretches of bold, italics or code</source>
        <extracomment>lessons/course/pages/outline.cpp</extracomment>
        <translation>eine Seite darf höchstens %1 Links und fette, kursive oder als Code gesetzte Stellen haben</translation>
    </message>
    <message>
        <source>a paragraph may have at most %1 links and stretches of bold, italics or code</source>
        <extracomment>lessons/course/pages/outline.cpp</extracomment>
        <translation>ein Absatz darf höchstens %1 Links und fette, kursive oder als Code gesetzte Stellen haben</translation>
    </message>
    <message>
        <source>a paragraph may have at most %1 characters</source>
        <extracomment>lessons/course/pages/outline.cpp</extracomment>
        <translation>ein Absatz darf höchstens %1 Zeichen haben</translation>
    </message>
    <message>
        <source>a page may have at most %1 pictures</source>
        <extracomment>lessons/course/pages/outline.cpp</extracomment>
        <translation>eine Seite darf höchstens %1 Bilder haben</translation>
    </message>
    <message>
        <source>this link has no words to click on</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>dieser Link hat keine Worte zum Anklicken</translation>
    </message>
    <message>
        <source>a link within an exercise would be shown as it is typed; put it in the text</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>ein Link in einer Aufgabe würde so gezeigt, wie er getippt ist; setze ihn in den Text</translation>
    </message>
    <message>
        <source>this exercise or an earlier one lies within a block of code</source>
        <extracomment>lessons/course/pages/page_parser.cpp</extracomment>
        <translation>diese oder eine frühere Aufgabe liegt in einem Codeblock</translation>
    </message>
    <message>
        <source>blot</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Klecks</translation>
    </message>
    <message>
        <source>burst</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Schwall</translation>
    </message>
    <message>
        <source>leave</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>poke</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Stups</translation>
    </message>
    <message>
        <source>shove</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Schubs</translation>
    </message>
    <message>
        <source>splash</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Spritzer</translation>
    </message>
    <message>
        <source>squeeze</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Stauchung</translation>
    </message>
    <message>
        <source>stroke</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Strich</translation>
    </message>
    <message>
        <source>tracer</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Tracer setzen</translation>
    </message>
    <message>
        <source>tune</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>whirl</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>bands</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>depth</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>down</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>gedrückt</translation>
    </message>
    <message>
        <source>exciter</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Erreger</translation>
    </message>
    <message>
        <source>gain</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>pitch</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Tonhöhe</translation>
    </message>
    <message>
        <source>to x</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>nach x</translation>
    </message>
    <message>
        <source>to y</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>nach y</translation>
    </message>
    <message>
        <source>This rule has no energy of its own, since it changes with t or its neighbours pull unequally.</source>
        <extracomment>lessons/chapters/springs/vocabulary.cpp</extracomment>
        <translation>Diese Regel hat keine eigene Energie, denn sie ändert sich mit t oder ihre Nachbarn ziehen ungleich stark.</translation>
    </message>
    <message>
        <source>The reason lies in a hidden setting.</source>
        <extracomment>lessons/course/pages/hiding.cpp</extracomment>
        <translation>Der Grund liegt in einer verborgenen Einstellung.</translation>
    </message>
    <message>
        <source>read</source>
        <extracomment>app/session/progress_keeper.cpp</extracomment>
        <translation>gelesen</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <extracomment>app/session/progress_keeper.cpp</extracomment>
        <translation>%1 von %2 gelöst</translation>
    </message>
    <message>
        <source>seconds</source>
        <extracomment>app/ui/panes/plots/plot_data.cpp</extracomment>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>before the frame</source>
        <extracomment>app/ui/panes/plots/plot_data.cpp</extracomment>
        <translation>vor dem Frame</translation>
    </message>
    <message>
        <source>through frame %1</source>
        <extracomment>app/ui/panes/plots/plot_data.cpp</extracomment>
        <translation>im Lauf von Frame %1</translation>
    </message>
    <message>
        <source>ghost: %1</source>
        <extracomment>app/ui/panes/view/composition.cpp</extracomment>
        <translation>Geist: %1</translation>
    </message>
    <message>
        <source>Burst</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Schwall</translation>
    </message>
    <message>
        <source>How fast the flow spreads from its centre. Below zero it gathers.</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Wie schnell die Strömung von ihrer Mitte wegfließt. Unter null sammelt sie sich dort.</translation>
    </message>
    <message>
        <source>Whirl</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>How fast its middle turns, in radians a second anticlockwise.</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Wie schnell sich seine Mitte dreht, in Radiant pro Sekunde gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Shear</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Scherung</translation>
    </message>
    <message>
        <source>How much faster each row slides to the right than the one below.</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Um wie viel schneller jede Zeile nach rechts gleitet als die darunter.</translation>
    </message>
    <message>
        <source>The same everywhere, in cells a second to the right.</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Überall gleich, in Zellen pro Sekunde nach rechts.</translation>
    </message>
    <message>
        <source>How far from its centre each part is fastest, in cells.</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>In welchem Abstand von seiner Mitte jeder Teil am schnellsten ist, in Zellen.</translation>
    </message>
    <message>
        <source>The parts lie</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Die Teile liegen</translation>
    </message>
    <message>
        <source>Each in a place of its own, or all on one centre.</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Jeder an seinem eigenen Ort oder alle um dieselbe Mitte.</translation>
    </message>
    <message>
        <source>Apart</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>Stirred flow</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Gerührte Strömung</translation>
    </message>
    <message>
        <source>The last lesson&apos;s fluid, in place of the steady mixture.</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Das Fluid der letzten Lektion anstelle der gleichbleibenden Mischung.</translation>
    </message>
    <message>
        <source>Box size</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Rahmengröße</translation>
    </message>
    <message>
        <source>The side of the counting box, in cells.</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Die Seitenlänge des Zählrahmens, in Zellen.</translation>
    </message>
    <message>
        <source>Sources are coral and sinks blue. Anticlockwise is pink and clockwise green.</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Quellen sind korallenrot, Senken blau. Rosa heißt gegen den Uhrzeigersinn, Grün im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Across the four sides</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Durch die vier Seiten</translation>
    </message>
    <message>
        <source>out</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>hinaus</translation>
    </message>
    <message>
        <source>Across the four paddles</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Quer zu den vier Schaufeln</translation>
    </message>
    <message>
        <source>curl</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>radians a second</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Radiant pro Sekunde</translation>
    </message>
    <message>
        <source>tip above axle</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Spitze über Achse</translation>
    </message>
    <message>
        <source>out less in</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Abfluss minus Zufluss</translation>
    </message>
    <message>
        <source>sum of the cells&apos; divergences</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Summe der Zelldivergenzen</translation>
    </message>
    <message>
        <source>net outflow so far</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>bisheriger Nettoabfluss</translation>
    </message>
    <message>
        <source>divergence of the middle cell</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Divergenz der mittleren Zelle</translation>
    </message>
    <message>
        <source>curl at the wheel</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Rotation am Rad</translation>
    </message>
    <message>
        <source>A box counts what spreads, and a wheel feels what turns.</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Ein Rahmen zählt, was auseinanderströmt, und ein Rad spürt, was sich dreht.</translation>
    </message>
    <message>
        <source>Drag the box or the wheel</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Zieh den Rahmen oder das Rad</translation>
    </message>
    <message>
        <source>Drain</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Strudel</translation>
    </message>
    <message>
        <source>no divergence</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>keine Divergenz</translation>
    </message>
    <message>
        <source>Height of one paddle</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Höhe einer Schaufel</translation>
    </message>
    <message>
        <source>Divergence along the box&apos;s row</source>
        <extracomment>lessons/chapters/drift/divergence.cpp</extracomment>
        <translation>Divergenz in der Zeile des Rahmens</translation>
    </message>
    <message>
        <source>out − in = %1</source>
        <extracomment>lessons/chapters/drift/drawing/divergence.cpp</extracomment>
        <translation>raus − rein = %1</translation>
    </message>
    <message>
        <source>curl = %1</source>
        <extracomment>lessons/chapters/drift/drawing/divergence.cpp</extracomment>
        <translation>Rotation = %1</translation>
    </message>
    <message>
        <source>viscosity</source>
        <extracomment>lessons/chapters/drift/drawing/navier_stokes.cpp</extracomment>
        <translation>Viskosität</translation>
    </message>
    <message>
        <source>advection</source>
        <extracomment>lessons/chapters/drift/drawing/navier_stokes.cpp</extracomment>
        <translation>Advektion</translation>
    </message>
    <message>
        <source>the flow, at Reynolds number %1</source>
        <extracomment>lessons/chapters/drift/drawing/navier_stokes.cpp</extracomment>
        <translation>die Strömung, Reynolds-Zahl %1</translation>
    </message>
    <message>
        <source>%1: off</source>
        <extracomment>lessons/chapters/drift/drawing/navier_stokes.cpp</extracomment>
        <translation>%1: aus</translation>
    </message>
    <message>
        <source>Height of one tip</source>
        <extracomment>lessons/chapters/drift/easing.cpp</extracomment>
        <translation>Höhe einer Spitze</translation>
    </message>
    <message>
        <source>weight · value</source>
        <extracomment>lessons/chapters/drift/figures/advection.cpp</extracomment>
        <translation>Gewicht · Wert</translation>
    </message>
    <message>
        <source>sum: %1</source>
        <extracomment>lessons/chapters/drift/figures/advection.cpp</extracomment>
        <translation>Summe: %1</translation>
    </message>
    <message>
        <source>Where the step back lands</source>
        <extracomment>lessons/chapters/drift/figures/advection.cpp</extracomment>
        <translation>Wo der Schritt zurück landet</translation>
    </message>
    <message>
        <source>the crest has moved %1</source>
        <extracomment>lessons/chapters/drift/figures/animated.cpp</extracomment>
        <translation>Kamm verschoben um %1</translation>
    </message>
    <message>
        <source>one cell</source>
        <extracomment>lessons/chapters/drift/figures/animated.cpp</extracomment>
        <translation>eine Zelle</translation>
    </message>
    <message>
        <source>start</source>
        <extracomment>lessons/chapters/drift/figures/animated.cpp</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>wave %1</source>
        <extracomment>lessons/chapters/drift/figures/animated.cpp</extracomment>
        <translation>Welle %1</translation>
    </message>
    <message>
        <source>Time τ</source>
        <extracomment>lessons/chapters/drift/figures/animated.cpp</extracomment>
        <translation>Zeit τ</translation>
    </message>
    <message>
        <source>Rate of wave 3</source>
        <extracomment>lessons/chapters/drift/figures/animated.cpp</extracomment>
        <translation>Rate von Welle 3</translation>
    </message>
    <message>
        <source>amount of light</source>
        <extracomment>lessons/chapters/drift/figures/colour.cpp</extracomment>
        <translation>Lichtmenge</translation>
    </message>
    <message>
        <source>red %1</source>
        <extracomment>lessons/chapters/drift/figures/colour.cpp</extracomment>
        <translation>Rot %1</translation>
    </message>
    <message>
        <source>green %1</source>
        <extracomment>lessons/chapters/drift/figures/colour.cpp</extracomment>
        <translation>Grün %1</translation>
    </message>
    <message>
        <source>blue %1</source>
        <extracomment>lessons/chapters/drift/figures/colour.cpp</extracomment>
        <translation>Blau %1</translation>
    </message>
    <message>
        <source>tone %1</source>
        <extracomment>lessons/chapters/drift/figures/colour.cpp</extracomment>
        <translation>Ton %1</translation>
    </message>
    <message>
        <source>still dark: %1</source>
        <extracomment>lessons/chapters/drift/figures/colour.cpp</extracomment>
        <translation>noch dunkel: %1</translation>
    </message>
    <message>
        <source>lit: %1</source>
        <extracomment>lessons/chapters/drift/figures/colour.cpp</extracomment>
        <translation>hell: %1</translation>
    </message>
    <message>
        <source>Tone</source>
        <extracomment>lessons/chapters/drift/figures/colour.cpp</extracomment>
        <translation>Ton</translation>
    </message>
    <message>
        <source>it had 10</source>
        <extracomment>lessons/chapters/drift/figures/diffusion.cpp</extracomment>
        <translation>sie hatte 10</translation>
    </message>
    <message>
        <source>it gives %1</source>
        <extracomment>lessons/chapters/drift/figures/diffusion.cpp</extracomment>
        <translation>sie gibt %1</translation>
    </message>
    <message>
        <source>more than it had</source>
        <extracomment>lessons/chapters/drift/figures/diffusion.cpp</extracomment>
        <translation>mehr als sie hatte</translation>
    </message>
    <message>
        <source>sweeps</source>
        <extracomment>lessons/chapters/drift/figures/diffusion.cpp</extracomment>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>the middle cell</source>
        <extracomment>lessons/chapters/drift/figures/diffusion.cpp</extracomment>
        <translation>die mittlere Zelle</translation>
    </message>
    <message>
        <source>Share a</source>
        <extracomment>lessons/chapters/drift/figures/diffusion.cpp</extracomment>
        <translation>Anteil a</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <extracomment>lessons/chapters/drift/figures/diffusion.cpp</extracomment>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>right − left: %1</source>
        <extracomment>lessons/chapters/drift/figures/divergence.cpp</extracomment>
        <translation>rechts − links: %1</translation>
    </message>
    <message>
        <source>top − bottom: %1</source>
        <extracomment>lessons/chapters/drift/figures/divergence.cpp</extracomment>
        <translation>oben − unten: %1</translation>
    </message>
    <message>
        <source>divergence: %1</source>
        <extracomment>lessons/chapters/drift/figures/divergence.cpp</extracomment>
        <translation>Divergenz: %1</translation>
    </message>
    <message>
        <source>about balanced</source>
        <extracomment>lessons/chapters/drift/figures/divergence.cpp</extracomment>
        <translation>etwa ausgeglichen</translation>
    </message>
    <message>
        <source>a source</source>
        <extracomment>lessons/chapters/drift/figures/divergence.cpp</extracomment>
        <translation>eine Quelle</translation>
    </message>
    <message>
        <source>a sink</source>
        <extracomment>lessons/chapters/drift/figures/divergence.cpp</extracomment>
        <translation>eine Senke</translation>
    </message>
    <message>
        <source>curl: %1</source>
        <extracomment>lessons/chapters/drift/figures/divergence.cpp</extracomment>
        <translation>Rotation: %1</translation>
    </message>
    <message>
        <source>about still</source>
        <extracomment>lessons/chapters/drift/figures/divergence.cpp</extracomment>
        <translation>steht fast still</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <extracomment>lessons/chapters/drift/figures/divergence.cpp</extracomment>
        <translation>linksherum</translation>
    </message>
    <message>
        <source>clockwise</source>
        <extracomment>lessons/chapters/drift/figures/divergence.cpp</extracomment>
        <translation>rechtsherum</translation>
    </message>
    <message>
        <source>Flow across the right border</source>
        <extracomment>lessons/chapters/drift/figures/divergence.cpp</extracomment>
        <translation>Fluss durch die rechte Grenze</translation>
    </message>
    <message>
        <source>Flow across the top border</source>
        <extracomment>lessons/chapters/drift/figures/divergence.cpp</extracomment>
        <translation>Fluss durch die obere Grenze</translation>
    </message>
    <message>
        <source>Flow across the top paddle</source>
        <extracomment>lessons/chapters/drift/figures/divergence.cpp</extracomment>
        <translation>Strömung an der oberen Schaufel</translation>
    </message>
    <message>
        <source>Flow across the right paddle</source>
        <extracomment>lessons/chapters/drift/figures/divergence.cpp</extracomment>
        <translation>Strömung an der rechten Schaufel</translation>
    </message>
    <message>
        <source>the line</source>
        <extracomment>lessons/chapters/drift/figures/easing.cpp</extracomment>
        <translation>die Linie</translation>
    </message>
    <message>
        <source>obvious share: %1</source>
        <extracomment>lessons/chapters/drift/figures/easing.cpp</extracomment>
        <translation>naheliegend: %1</translation>
    </message>
    <message>
        <source>exponential share: %1</source>
        <extracomment>lessons/chapters/drift/figures/easing.cpp</extracomment>
        <translation>exponentiell: %1</translation>
    </message>
    <message>
        <source>by vector</source>
        <extracomment>lessons/chapters/drift/figures/easing.cpp</extracomment>
        <translation>per Vektor</translation>
    </message>
    <message>
        <source>by angle</source>
        <extracomment>lessons/chapters/drift/figures/easing.cpp</extracomment>
        <translation>per Winkel</translation>
    </message>
    <message>
        <source>Seconds between updates</source>
        <extracomment>lessons/chapters/drift/figures/easing.cpp</extracomment>
        <translation>Zeitabstand in Sekunden</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>lessons/chapters/drift/figures/easing.cpp</extracomment>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>eased</source>
        <extracomment>lessons/chapters/drift/figures/full.cpp</extracomment>
        <translation>geglättet</translation>
    </message>
    <message>
        <source>sprung, k = %1</source>
        <extracomment>lessons/chapters/drift/figures/full.cpp</extracomment>
        <translation>gefedert, k = %1</translation>
    </message>
    <message>
        <source>length</source>
        <extracomment>lessons/chapters/drift/figures/full.cpp</extracomment>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Random number r</source>
        <extracomment>lessons/chapters/drift/figures/full.cpp</extracomment>
        <translation>Zufallszahl r</translation>
    </message>
    <message>
        <source>Flow</source>
        <extracomment>lessons/chapters/drift/figures/full.cpp</extracomment>
        <translation>Strömung</translation>
    </message>
    <message>
        <source>posts stay</source>
        <extracomment>lessons/chapters/drift/figures/lines.cpp</extracomment>
        <translation>Pfähle bleiben</translation>
    </message>
    <message>
        <source>a cork travels</source>
        <extracomment>lessons/chapters/drift/figures/lines.cpp</extracomment>
        <translation>ein Korken treibt</translation>
    </message>
    <message>
        <source>hold w: %1</source>
        <extracomment>lessons/chapters/drift/figures/lines.cpp</extracomment>
        <translation>Einfluss w: %1</translation>
    </message>
    <message>
        <source>How far the cork has come</source>
        <extracomment>lessons/chapters/drift/figures/lines.cpp</extracomment>
        <translation>Weg des Korkens</translation>
    </message>
    <message>
        <source>Angle θ</source>
        <extracomment>lessons/chapters/drift/figures/lines.cpp</extracomment>
        <translation>Winkel θ</translation>
    </message>
    <message>
        <source>The pointer</source>
        <extracomment>lessons/chapters/drift/figures/lines.cpp</extracomment>
        <translation>Der Zeiger</translation>
    </message>
    <message>
        <source>our cell</source>
        <extracomment>lessons/chapters/drift/figures/navier_stokes.cpp</extracomment>
        <translation>unsere Zelle</translation>
    </message>
    <message>
        <source>now</source>
        <extracomment>lessons/chapters/drift/figures/navier_stokes.cpp</extracomment>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>0.1 s later</source>
        <extracomment>lessons/chapters/drift/figures/navier_stokes.cpp</extracomment>
        <translation>0,1 s später</translation>
    </message>
    <message>
        <source>−step · slope: %1</source>
        <extracomment>lessons/chapters/drift/figures/navier_stokes.cpp</extracomment>
        <translation>−Schritt · Steigung: %1</translation>
    </message>
    <message>
        <source>true change: %1</source>
        <extracomment>lessons/chapters/drift/figures/navier_stokes.cpp</extracomment>
        <translation>wahre Änderung: %1</translation>
    </message>
    <message>
        <source>carried straight on</source>
        <extracomment>lessons/chapters/drift/figures/navier_stokes.cpp</extracomment>
        <translation>geradeaus getragen</translation>
    </message>
    <message>
        <source>pushed back</source>
        <extracomment>lessons/chapters/drift/figures/navier_stokes.cpp</extracomment>
        <translation>zurückgeschoben</translation>
    </message>
    <message>
        <source>it strays by %1% of the radius</source>
        <extracomment>lessons/chapters/drift/figures/navier_stokes.cpp</extracomment>
        <translation>Abweichung: %1 % des Radius</translation>
    </message>
    <message>
        <source>Speed vx</source>
        <extracomment>lessons/chapters/drift/figures/navier_stokes.cpp</extracomment>
        <translation>Tempo vx</translation>
    </message>
    <message>
        <source>The hump</source>
        <extracomment>lessons/chapters/drift/figures/navier_stokes.cpp</extracomment>
        <translation>Der Buckel</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>lessons/chapters/drift/figures/navier_stokes.cpp</extracomment>
        <translation>Frames</translation>
    </message>
    <message>
        <source>the sum repeats after %1</source>
        <extracomment>lessons/chapters/drift/figures/noise.cpp</extracomment>
        <translation>Summe wiederholt sich nach %1</translation>
    </message>
    <message>
        <source>noise n along row 8</source>
        <extracomment>lessons/chapters/drift/figures/noise.cpp</extracomment>
        <translation>Rauschen n in Zeile 8</translation>
    </message>
    <message>
        <source>Second frequency</source>
        <extracomment>lessons/chapters/drift/figures/noise.cpp</extracomment>
        <translation>Zweite Frequenz</translation>
    </message>
    <message>
        <source>Scale</source>
        <extracomment>lessons/chapters/drift/figures/noise.cpp</extracomment>
        <translation>Skala</translation>
    </message>
    <message>
        <source>steps</source>
        <extracomment>lessons/chapters/drift/figures/prewarm.cpp</extracomment>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>hidden steps: %1</source>
        <extracomment>lessons/chapters/drift/figures/prewarm.cpp</extracomment>
        <translation>verborgene Schritte: %1</translation>
    </message>
    <message>
        <source>box: our grid</source>
        <extracomment>lessons/chapters/drift/figures/prewarm.cpp</extracomment>
        <translation>Kasten: Gitter</translation>
    </message>
    <message>
        <source>Share kept d</source>
        <extracomment>lessons/chapters/drift/figures/prewarm.cpp</extracomment>
        <translation>Restanteil d</translation>
    </message>
    <message>
        <source>Curtain</source>
        <extracomment>lessons/chapters/drift/figures/prewarm.cpp</extracomment>
        <translation>Vorhang</translation>
    </message>
    <message>
        <source>Minutes</source>
        <extracomment>lessons/chapters/drift/figures/prewarm.cpp</extracomment>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>across each border: %1</source>
        <extracomment>lessons/chapters/drift/figures/projection.cpp</extracomment>
        <translation>durch jede Grenze: %1</translation>
    </message>
    <message>
        <source>balanced</source>
        <extracomment>lessons/chapters/drift/figures/projection.cpp</extracomment>
        <translation>ausgeglichen</translation>
    </message>
    <message>
        <source>source: low pressure</source>
        <extracomment>lessons/chapters/drift/figures/projection.cpp</extracomment>
        <translation>Quelle: Unterdruck</translation>
    </message>
    <message>
        <source>sink: high pressure</source>
        <extracomment>lessons/chapters/drift/figures/projection.cpp</extracomment>
        <translation>Senke: Überdruck</translation>
    </message>
    <message>
        <source>imbalance left, all cells together: %1 of 8</source>
        <extracomment>lessons/chapters/drift/figures/projection.cpp</extracomment>
        <translation>Ungleichgewicht aller Zellen: noch %1 von 8</translation>
    </message>
    <message>
        <source>Pressure p</source>
        <extracomment>lessons/chapters/drift/figures/projection.cpp</extracomment>
        <translation>Druck p</translation>
    </message>
    <message>
        <source>old velocity</source>
        <extracomment>lessons/chapters/drift/figures/velocity.cpp</extracomment>
        <translation>v vorher</translation>
    </message>
    <message>
        <source>their sum</source>
        <extracomment>lessons/chapters/drift/figures/velocity.cpp</extracomment>
        <translation>ihre Summe</translation>
    </message>
    <message>
        <source>0.8 of that</source>
        <extracomment>lessons/chapters/drift/figures/velocity.cpp</extracomment>
        <translation>0,8 davon</translation>
    </message>
    <message>
        <source>frames</source>
        <extracomment>lessons/chapters/drift/figures/velocity.cpp</extracomment>
        <translation>Frames</translation>
    </message>
    <message>
        <source>with no loss</source>
        <extracomment>lessons/chapters/drift/figures/velocity.cpp</extracomment>
        <translation>ohne Verlust</translation>
    </message>
    <message>
        <source>loss = push at %1</source>
        <extracomment>lessons/chapters/drift/figures/velocity.cpp</extracomment>
        <translation>Verlust = Schub: %1</translation>
    </message>
    <message>
        <source>Tip of the push</source>
        <extracomment>lessons/chapters/drift/figures/velocity.cpp</extracomment>
        <translation>Spitze des Schubs</translation>
    </message>
    <message>
        <source>Kept, in %</source>
        <extracomment>lessons/chapters/drift/figures/velocity.cpp</extracomment>
        <translation>Es bleiben, in %</translation>
    </message>
    <message>
        <source>last cell</source>
        <extracomment>lessons/chapters/drift/figures/walls.cpp</extracomment>
        <translation>letzte Zelle</translation>
    </message>
    <message>
        <source>wall cell</source>
        <extracomment>lessons/chapters/drift/figures/walls.cpp</extracomment>
        <translation>Wandzelle</translation>
    </message>
    <message>
        <source>their mean</source>
        <extracomment>lessons/chapters/drift/figures/walls.cpp</extracomment>
        <translation>ihr Mittel</translation>
    </message>
    <message>
        <source>The last cell&apos;s velocity</source>
        <extracomment>lessons/chapters/drift/figures/walls.cpp</extracomment>
        <translation>Geschwindigkeit der letzten Zelle</translation>
    </message>
    <message>
        <source>Tip, from its anchor</source>
        <extracomment>lessons/chapters/drift/lines.cpp</extracomment>
        <translation>Spitze, vom Anker aus</translation>
    </message>
    <message>
        <source>The two loops</source>
        <extracomment>lessons/chapters/drift/lines.cpp</extracomment>
        <translation>Die beiden Schleifen</translation>
    </message>
    <message>
        <source>Four terms and their sum</source>
        <extracomment>lessons/chapters/drift/navier_stokes.cpp</extracomment>
        <translation>Vier Terme und ihre Summe</translation>
    </message>
    <message>
        <source>damping</source>
        <extracomment>lessons/chapters/drift/navier_stokes.cpp</extracomment>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>RMS acceleration</source>
        <extracomment>lessons/chapters/drift/navier_stokes.cpp</extracomment>
        <translation>RMS-Beschleunigung</translation>
    </message>
    <message>
        <source>Each phase is one term of a famous equation.</source>
        <extracomment>lessons/chapters/drift/navier_stokes.cpp</extracomment>
        <translation>Jede Phase ist ein Term einer berühmten Gleichung.</translation>
    </message>
    <message>
        <source>only the force</source>
        <extracomment>lessons/chapters/drift/navier_stokes.cpp</extracomment>
        <translation>nur die Kraft</translation>
    </message>
    <message>
        <source>Size of each term</source>
        <extracomment>lessons/chapters/drift/navier_stokes.cpp</extracomment>
        <translation>Größe der Terme</translation>
    </message>
    <message>
        <source>to its right</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>rechts davon</translation>
    </message>
    <message>
        <source>from vy</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>aus vy</translation>
    </message>
    <message>
        <source>column i</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Spalte i</translation>
    </message>
    <message>
        <source>row j</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Zeile j</translation>
    </message>
    <message>
        <source>sweep %1 of %2</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>Durchgang %1 von %2</translation>
    </message>
    <message>
        <source>the divergence</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>die Divergenz</translation>
    </message>
    <message>
        <source>the push</source>
        <extracomment>lessons/chapters/drift/vocabulary.cpp</extracomment>
        <translation>der Schub</translation>
    </message>
    <message>
        <source>Upward velocity</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Geschwindigkeit nach oben</translation>
    </message>
    <message>
        <source>Energy of the flow</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Energie der Strömung</translation>
    </message>
    <message>
        <source>Energy of the vectors</source>
        <extracomment>lessons/chapters/drift/vocabulary.h</extracomment>
        <translation>Energie der Vektoren</translation>
    </message>
    <message>
        <source>Height of one particle</source>
        <extracomment>lessons/chapters/further/cohesion.cpp</extracomment>
        <translation>Höhe eines Teilchens</translation>
    </message>
    <message>
        <source>Energy of the metal</source>
        <extracomment>lessons/chapters/further/cohesion.cpp</extracomment>
        <translation>Energie des Metalls</translation>
    </message>
    <message>
        <source>A stand-in for the pointer stirs the metal while yours is away.</source>
        <extracomment>lessons/chapters/further/cohesion_vocabulary.h</extracomment>
        <translation>Ein Ersatzzeiger rührt das Metall, solange deiner fort ist.</translation>
    </message>
    <message>
        <source>correct digits, against sweeps</source>
        <extracomment>lessons/chapters/further/drawing/solvers.cpp</extracomment>
        <translation>richtige Stellen über Durchgängen</translation>
    </message>
    <message>
        <source>direct: %1</source>
        <extracomment>lessons/chapters/further/drawing/solvers.cpp</extracomment>
        <translation>direkt: %1</translation>
    </message>
    <message>
        <source>%1 sweeps: %2</source>
        <extracomment>lessons/chapters/further/drawing/solvers.cpp</extracomment>
        <translation>%1 Durchgänge: %2</translation>
    </message>
    <message>
        <source>given</source>
        <extracomment>lessons/chapters/further/drawing/solvers.cpp</extracomment>
        <translation>gegeben</translation>
    </message>
    <message>
        <source>direct</source>
        <extracomment>lessons/chapters/further/drawing/solvers.cpp</extracomment>
        <translation>direkt</translation>
    </message>
    <message>
        <source>the water&apos;s speed</source>
        <extracomment>lessons/chapters/further/figures/brush.cpp</extracomment>
        <translation>Tempo des Wassers</translation>
    </message>
    <message>
        <source>the brush&apos;s</source>
        <extracomment>lessons/chapters/further/figures/brush.cpp</extracomment>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>rings: adding</source>
        <extracomment>lessons/chapters/further/figures/brush.cpp</extracomment>
        <translation>Ringe: addieren</translation>
    </message>
    <message>
        <source>dots: closing the gap</source>
        <extracomment>lessons/chapters/further/figures/brush.cpp</extracomment>
        <translation>Punkte: aufholen</translation>
    </message>
    <message>
        <source>Radius r</source>
        <extracomment>lessons/chapters/further/figures/brush.cpp</extracomment>
        <translation>Radius r</translation>
    </message>
    <message>
        <source>A cell</source>
        <extracomment>lessons/chapters/further/figures/brush.cpp</extracomment>
        <translation>Eine Zelle</translation>
    </message>
    <message>
        <source>Share of the gap</source>
        <extracomment>lessons/chapters/further/figures/brush.cpp</extracomment>
        <translation>Anteil des Rückstands</translation>
    </message>
    <message>
        <source>wall: %1</source>
        <extracomment>lessons/chapters/further/figures/cavity.cpp</extracomment>
        <translation>Wand: %1</translation>
    </message>
    <message>
        <source>cell: %1</source>
        <extracomment>lessons/chapters/further/figures/cavity.cpp</extracomment>
        <translation>Zelle: %1</translation>
    </message>
    <message>
        <source>speed, up to the lid&apos;s</source>
        <extracomment>lessons/chapters/further/figures/cavity.cpp</extracomment>
        <translation>Tempo, bis zum Deckeltempo</translation>
    </message>
    <message>
        <source>share a</source>
        <extracomment>lessons/chapters/further/figures/cavity.cpp</extracomment>
        <translation>Anteil a</translation>
    </message>
    <message>
        <source>viscosity: %1</source>
        <extracomment>lessons/chapters/further/figures/cavity.cpp</extracomment>
        <translation>Viskosität: %1</translation>
    </message>
    <message>
        <source>blending</source>
        <extracomment>lessons/chapters/further/figures/cavity.cpp</extracomment>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Speed of the wall</source>
        <extracomment>lessons/chapters/further/figures/cavity.cpp</extracomment>
        <translation>Tempo der Wand</translation>
    </message>
    <message>
        <source>The cell&apos;s speed</source>
        <extracomment>lessons/chapters/further/figures/cavity.cpp</extracomment>
        <translation>Tempo der Zelle</translation>
    </message>
    <message>
        <source>sum of the pulls</source>
        <extracomment>lessons/chapters/further/figures/cohesion.cpp</extracomment>
        <translation>Gesamtzug</translation>
    </message>
    <message>
        <source>bonds: %1</source>
        <extracomment>lessons/chapters/further/figures/cohesion.cpp</extracomment>
        <translation>Bindungen: %1</translation>
    </message>
    <message>
        <source>loose ends: %1</source>
        <extracomment>lessons/chapters/further/figures/cohesion.cpp</extracomment>
        <translation>lose Enden: %1</translation>
    </message>
    <message>
        <source>A particle</source>
        <extracomment>lessons/chapters/further/figures/cohesion.cpp</extracomment>
        <translation>Ein Teilchen</translation>
    </message>
    <message>
        <source>Particles in a row</source>
        <extracomment>lessons/chapters/further/figures/cohesion.cpp</extracomment>
        <translation>Teilchen pro Reihe</translation>
    </message>
    <message>
        <source>its new dye</source>
        <extracomment>lessons/chapters/further/figures/dye.cpp</extracomment>
        <translation>neuer Wert</translation>
    </message>
    <message>
        <source>before: 3 in all</source>
        <extracomment>lessons/chapters/further/figures/dye.cpp</extracomment>
        <translation>vorher: Summe 3</translation>
    </message>
    <message>
        <source>after: %1 in all</source>
        <extracomment>lessons/chapters/further/figures/dye.cpp</extracomment>
        <translation>nachher: Summe %1</translation>
    </message>
    <message>
        <source>Where the water was</source>
        <extracomment>lessons/chapters/further/figures/dye.cpp</extracomment>
        <translation>Wo das Wasser war</translation>
    </message>
    <message>
        <source>Spreading</source>
        <extracomment>lessons/chapters/further/figures/dye.cpp</extracomment>
        <translation>Spreizung</translation>
    </message>
    <message>
        <source>air: %1°</source>
        <extracomment>lessons/chapters/further/figures/fountain.cpp</extracomment>
        <translation>Luft: %1°</translation>
    </message>
    <message>
        <source>water: %1°</source>
        <extracomment>lessons/chapters/further/figures/fountain.cpp</extracomment>
        <translation>Wasser: %1°</translation>
    </message>
    <message>
        <source>light on the floor</source>
        <extracomment>lessons/chapters/further/figures/fountain.cpp</extracomment>
        <translation>Licht am Grund</translation>
    </message>
    <message>
        <source>The moon</source>
        <extracomment>lessons/chapters/further/figures/fountain.cpp</extracomment>
        <translation>Der Mond</translation>
    </message>
    <message>
        <source>Height of the ripple</source>
        <extracomment>lessons/chapters/further/figures/fountain.cpp</extracomment>
        <translation>Höhe der Welle</translation>
    </message>
    <message>
        <source>old</source>
        <extracomment>lessons/chapters/further/figures/gpu_fluid.cpp</extracomment>
        <translation>alt</translation>
    </message>
    <message>
        <source>overwriting: the order matters</source>
        <extracomment>lessons/chapters/further/figures/gpu_fluid.cpp</extracomment>
        <translation>überschreiben: Reihenfolge zählt</translation>
    </message>
    <message>
        <source>into a second row: it does not</source>
        <extracomment>lessons/chapters/further/figures/gpu_fluid.cpp</extracomment>
        <translation>zweite Reihe: sie zählt nicht</translation>
    </message>
    <message>
        <source>Cells done</source>
        <extracomment>lessons/chapters/further/figures/gpu_fluid.cpp</extracomment>
        <translation>Fertige Zellen</translation>
    </message>
    <message>
        <source>from i&apos;s turn: %1</source>
        <extracomment>lessons/chapters/further/figures/gpu_particles.cpp</extracomment>
        <translation>i an der Reihe: %1</translation>
    </message>
    <message>
        <source>from j&apos;s turn: %1</source>
        <extracomment>lessons/chapters/further/figures/gpu_particles.cpp</extracomment>
        <translation>j an der Reihe: %1</translation>
    </message>
    <message>
        <source>each moves %1</source>
        <extracomment>lessons/chapters/further/figures/gpu_particles.cpp</extracomment>
        <translation>jedes weicht %1</translation>
    </message>
    <message>
        <source>next: the greater goes to the tip</source>
        <extracomment>lessons/chapters/further/figures/gpu_particles.cpp</extracomment>
        <translation>nun: der größere zur Pfeilspitze</translation>
    </message>
    <message>
        <source>sorted</source>
        <extracomment>lessons/chapters/further/figures/gpu_particles.cpp</extracomment>
        <translation>sortiert</translation>
    </message>
    <message>
        <source>Pressure of i</source>
        <extracomment>lessons/chapters/further/figures/gpu_particles.cpp</extracomment>
        <translation>Druck von i</translation>
    </message>
    <message>
        <source>Pressure of j</source>
        <extracomment>lessons/chapters/further/figures/gpu_particles.cpp</extracomment>
        <translation>Druck von j</translation>
    </message>
    <message>
        <source>Particle j</source>
        <extracomment>lessons/chapters/further/figures/gpu_particles.cpp</extracomment>
        <translation>Teilchen j</translation>
    </message>
    <message>
        <source>Passes made</source>
        <extracomment>lessons/chapters/further/figures/gpu_particles.cpp</extracomment>
        <translation>Fertige Pässe</translation>
    </message>
    <message>
        <source>old, d</source>
        <extracomment>lessons/chapters/further/figures/maccormack.cpp</extracomment>
        <translation>alt, d</translation>
    </message>
    <message>
        <source>forward, f</source>
        <extracomment>lessons/chapters/further/figures/maccormack.cpp</extracomment>
        <translation>vorwärts, f</translation>
    </message>
    <message>
        <source>and back, b</source>
        <extracomment>lessons/chapters/further/figures/maccormack.cpp</extracomment>
        <translation>zurück, b</translation>
    </message>
    <message>
        <source>Cells moved</source>
        <extracomment>lessons/chapters/further/figures/maccormack.cpp</extracomment>
        <translation>Strecke in Zellen</translation>
    </message>
    <message>
        <source>neighbours&apos; mean: %1</source>
        <extracomment>lessons/chapters/further/figures/solvers.cpp</extracomment>
        <translation>Nachbarmittel: %1</translation>
    </message>
    <message>
        <source>always %1 times p</source>
        <extracomment>lessons/chapters/further/figures/solvers.cpp</extracomment>
        <translation>immer %1 mal p</translation>
    </message>
    <message>
        <source>Degrees a cell, θ</source>
        <extracomment>lessons/chapters/further/figures/solvers.cpp</extracomment>
        <translation>Grad pro Zelle, θ</translation>
    </message>
    <message>
        <source>The cell</source>
        <extracomment>lessons/chapters/further/figures/solvers.cpp</extracomment>
        <translation>Die Zelle</translation>
    </message>
    <message>
        <source>Broad wave</source>
        <extracomment>lessons/chapters/further/figures/solvers.cpp</extracomment>
        <translation>Breite Welle</translation>
    </message>
    <message>
        <source>Fine wave</source>
        <extracomment>lessons/chapters/further/figures/solvers.cpp</extracomment>
        <translation>Feine Welle</translation>
    </message>
    <message>
        <source>Height of the surface</source>
        <extracomment>lessons/chapters/further/fountain.cpp</extracomment>
        <translation>Höhe der Oberfläche</translation>
    </message>
    <message>
        <source>Energy of the water</source>
        <extracomment>lessons/chapters/further/fountain.cpp</extracomment>
        <translation>Energie des Wassers</translation>
    </message>
    <message>
        <source>GPU against CPU</source>
        <extracomment>lessons/chapters/further/gpu_fluid.cpp</extracomment>
        <translation>GPU gegen CPU</translation>
    </message>
    <message>
        <source>Draws the numbers that the GPU stores.</source>
        <extracomment>lessons/chapters/further/gpu_fluid_vocabulary.h</extracomment>
        <translation>Zeichnet die Zahlen, die die GPU speichert.</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Digits, and time taken</source>
        <extracomment>lessons/chapters/further/solvers.cpp</extracomment>
        <translation>Stellen und Rechenzeit</translation>
    </message>
    <message>
        <source>The picked cell</source>
        <extracomment>lessons/chapters/further/solvers_vocabulary.h</extracomment>
        <translation>Die gewählte Zelle</translation>
    </message>
    <message>
        <source>the exact pressure</source>
        <extracomment>lessons/chapters/further/solvers_vocabulary.h</extracomment>
        <translation>der exakte Druck</translation>
    </message>
    <message>
        <source>Field at the probe</source>
        <extracomment>lessons/chapters/metal/blocks.cpp</extracomment>
        <translation>Feld an der Sonde</translation>
    </message>
    <message>
        <source>Energy of the balls</source>
        <extracomment>lessons/chapters/metal/blocks.cpp</extracomment>
        <translation>Energie der Kugeln</translation>
    </message>
    <message>
        <source>Cross-section, up to 10</source>
        <extracomment>lessons/chapters/metal/blocks.cpp</extracomment>
        <translation>Querschnitt, bis 10</translation>
    </message>
    <message>
        <source>Turn the field into colour, without giving the grid away.</source>
        <extracomment>lessons/chapters/metal/colour.cpp</extracomment>
        <translation>Mach aus dem Feld Farbe, ohne das Gitter zu verraten.</translation>
    </message>
    <message>
        <source>%1 evaluations</source>
        <extracomment>lessons/chapters/metal/figures/blocks.cpp</extracomment>
        <translation>%1 Auswertungen</translation>
    </message>
    <message>
        <source>%1 wrong pixels</source>
        <extracomment>lessons/chapters/metal/figures/blocks.cpp</extracomment>
        <translation>%1 falsche Pixel</translation>
    </message>
    <message>
        <source>at the centre</source>
        <extracomment>lessons/chapters/metal/figures/blocks.cpp</extracomment>
        <translation>in der Mitte</translation>
    </message>
    <message>
        <source>at the corner</source>
        <extracomment>lessons/chapters/metal/figures/blocks.cpp</extracomment>
        <translation>an der Ecke</translation>
    </message>
    <message>
        <source>metal</source>
        <extracomment>lessons/chapters/metal/figures/blocks.cpp</extracomment>
        <translation>Metall</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>lessons/chapters/metal/figures/blocks.cpp</extracomment>
        <translation>keines</translation>
    </message>
    <message>
        <source>The ball</source>
        <extracomment>lessons/chapters/metal/figures/blocks.cpp</extracomment>
        <translation>Die Kugel</translation>
    </message>
    <message>
        <source>The outline</source>
        <extracomment>lessons/chapters/metal/figures/blocks.cpp</extracomment>
        <translation>Der Umriss</translation>
    </message>
    <message>
        <source>in the gap: field %1, grey %2</source>
        <extracomment>lessons/chapters/metal/figures/colour.cpp</extracomment>
        <translation>in der Lücke: Feld %1, Grau %2</translation>
    </message>
    <message>
        <source>the sum midway: %1</source>
        <extracomment>lessons/chapters/metal/figures/field.cpp</extracomment>
        <translation>Summe in der Mitte: %1</translation>
    </message>
    <message>
        <source>%1 apart</source>
        <extracomment>lessons/chapters/metal/figures/field.cpp</extracomment>
        <translation>Abstand %1</translation>
    </message>
    <message>
        <source>sum %1</source>
        <extracomment>lessons/chapters/metal/figures/field.cpp</extracomment>
        <translation>Summe %1</translation>
    </message>
    <message>
        <source>The right ball</source>
        <extracomment>lessons/chapters/metal/figures/field.cpp</extracomment>
        <translation>Die rechte Kugel</translation>
    </message>
    <message>
        <source>The place that we ask</source>
        <extracomment>lessons/chapters/metal/figures/field.cpp</extracomment>
        <translation>Die gefragte Stelle</translation>
    </message>
    <message>
        <source>sky</source>
        <extracomment>lessons/chapters/metal/figures/highlights.cpp</extracomment>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>floor</source>
        <extracomment>lessons/chapters/metal/figures/highlights.cpp</extracomment>
        <translation>Boden</translation>
    </message>
    <message>
        <source>high %1</source>
        <extracomment>lessons/chapters/metal/figures/highlights.cpp</extracomment>
        <translation>hoch %1</translation>
    </message>
    <message>
        <source>normal (%1, %2)</source>
        <extracomment>lessons/chapters/metal/figures/highlights.cpp</extracomment>
        <translation>Normale (%1; %2)</translation>
    </message>
    <message>
        <source>ray (%1, %2)</source>
        <extracomment>lessons/chapters/metal/figures/highlights.cpp</extracomment>
        <translation>Strahl (%1; %2)</translation>
    </message>
    <message>
        <source>normals</source>
        <extracomment>lessons/chapters/metal/figures/highlights.cpp</extracomment>
        <translation>Normalen</translation>
    </message>
    <message>
        <source>The line of sight</source>
        <extracomment>lessons/chapters/metal/figures/highlights.cpp</extracomment>
        <translation>Der Sehstrahl</translation>
    </message>
    <message>
        <source>offset %1</source>
        <extracomment>lessons/chapters/metal/figures/push.cpp</extracomment>
        <translation>Versatz %1</translation>
    </message>
    <message>
        <source>distance %1</source>
        <extracomment>lessons/chapters/metal/figures/push.cpp</extracomment>
        <translation>Abstand %1</translation>
    </message>
    <message>
        <source>direction %1</source>
        <extracomment>lessons/chapters/metal/figures/push.cpp</extracomment>
        <translation>Richtung %1</translation>
    </message>
    <message>
        <source>strength %1</source>
        <extracomment>lessons/chapters/metal/figures/push.cpp</extracomment>
        <translation>Stärke %1</translation>
    </message>
    <message>
        <source>gain %1</source>
        <extracomment>lessons/chapters/metal/figures/push.cpp</extracomment>
        <translation>Zuwachs %1</translation>
    </message>
    <message>
        <source>distance from the pointer</source>
        <extracomment>lessons/chapters/metal/figures/push.cpp</extracomment>
        <translation>Abstand vom Zeiger</translation>
    </message>
    <message>
        <source>strength</source>
        <extracomment>lessons/chapters/metal/figures/push.cpp</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>they balance at %1</source>
        <extracomment>lessons/chapters/metal/figures/push.cpp</extracomment>
        <translation>Gleichgewicht bei %1</translation>
    </message>
    <message>
        <source>The point</source>
        <extracomment>lessons/chapters/metal/figures/push.cpp</extracomment>
        <translation>Der Punkt</translation>
    </message>
    <message>
        <source>Rest place</source>
        <extracomment>lessons/chapters/metal/figures/push.cpp</extracomment>
        <translation>Ruhelage</translation>
    </message>
    <message>
        <source>points</source>
        <extracomment>lessons/chapters/metal/figures/springs.cpp</extracomment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>in the gap: %1</source>
        <extracomment>lessons/chapters/metal/figures/springs.cpp</extracomment>
        <translation>in der Lücke: %1</translation>
    </message>
    <message>
        <source>plus the pull</source>
        <extracomment>lessons/chapters/metal/figures/springs.cpp</extracomment>
        <translation>plus Zug</translation>
    </message>
    <message>
        <source>times %1</source>
        <extracomment>lessons/chapters/metal/figures/springs.cpp</extracomment>
        <translation>mal %1</translation>
    </message>
    <message>
        <source>Points counted</source>
        <extracomment>lessons/chapters/metal/figures/springs.cpp</extracomment>
        <translation>Gezählte Punkte</translation>
    </message>
    <message>
        <source>Shakes the points whenever they have settled, until you take over.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Schüttelt die Punkte, sobald sie zur Ruhe gekommen sind, bis du übernimmst.</translation>
    </message>
    <message>
        <source>Temper</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Anlaufen</translation>
    </message>
    <message>
        <source>How strongly a film colours the grey. At 0 there is none.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Wie stark eine dünne Schicht das Grau färbt. Bei 0 gibt es keine.</translation>
    </message>
    <message>
        <source>A stand-in for the pointer roams while yours is away.</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Solange dein Zeiger fort ist, wandert ein Stellvertreter umher.</translation>
    </message>
    <message>
        <source>Height above rest</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Höhe über der Ruhelage</translation>
    </message>
    <message>
        <source>Energy of the sheet</source>
        <extracomment>lessons/chapters/metal/vocabulary.h</extracomment>
        <translation>Energie der Fläche</translation>
    </message>
    <message>
        <source>Height of water and boat</source>
        <extracomment>lessons/chapters/particles/boat.cpp</extracomment>
        <translation>Höhe von Wasser und Boot</translation>
    </message>
    <message>
        <source>Height of one drop</source>
        <extracomment>lessons/chapters/particles/bowl.cpp</extracomment>
        <translation>Höhe eines Tropfens</translation>
    </message>
    <message>
        <source>rise %1</source>
        <extracomment>lessons/chapters/particles/figures/boat.cpp</extracomment>
        <translation>Anstieg %1</translation>
    </message>
    <message>
        <source>run %1</source>
        <extracomment>lessons/chapters/particles/figures/boat.cpp</extracomment>
        <translation>Strecke %1</translation>
    </message>
    <message>
        <source>Span s</source>
        <extracomment>lessons/chapters/particles/figures/boat.cpp</extracomment>
        <translation>Spanne s</translation>
    </message>
    <message>
        <source>Boat</source>
        <extracomment>lessons/chapters/particles/figures/boat.cpp</extracomment>
        <translation>Boot</translation>
    </message>
    <message>
        <source>Tilt in degrees</source>
        <extracomment>lessons/chapters/particles/figures/boat.cpp</extracomment>
        <translation>Neigung in Grad</translation>
    </message>
    <message>
        <source>outside: put it back</source>
        <extracomment>lessons/chapters/particles/figures/bowl.cpp</extracomment>
        <translation>außen: zurücksetzen</translation>
    </message>
    <message>
        <source>inside: leave it</source>
        <extracomment>lessons/chapters/particles/figures/bowl.cpp</extracomment>
        <translation>innen: so lassen</translation>
    </message>
    <message>
        <source>into the wall: %1</source>
        <extracomment>lessons/chapters/particles/figures/bowl.cpp</extracomment>
        <translation>in die Wand: %1</translation>
    </message>
    <message>
        <source>along it: %1</source>
        <extracomment>lessons/chapters/particles/figures/bowl.cpp</extracomment>
        <translation>längs: %1</translation>
    </message>
    <message>
        <source>Particle</source>
        <extracomment>lessons/chapters/particles/figures/bowl.cpp</extracomment>
        <translation>Teilchen</translation>
    </message>
    <message>
        <source>Bounce e</source>
        <extracomment>lessons/chapters/particles/figures/bowl.cpp</extracomment>
        <translation>Rückprall e</translation>
    </message>
    <message>
        <source>Where it comes from</source>
        <extracomment>lessons/chapters/particles/figures/bowl.cpp</extracomment>
        <translation>Woher es kommt</translation>
    </message>
    <message>
        <source>change of v</source>
        <extracomment>lessons/chapters/particles/figures/forces.cpp</extracomment>
        <translation>Änderung von v</translation>
    </message>
    <message>
        <source>a column for each frame</source>
        <extracomment>lessons/chapters/particles/figures/forces.cpp</extracomment>
        <translation>eine Spalte je Frame</translation>
    </message>
    <message>
        <source>a square is one g</source>
        <extracomment>lessons/chapters/particles/figures/forces.cpp</extracomment>
        <translation>ein Quadrat ist ein g</translation>
    </message>
    <message>
        <source>Gravity, in thousandths</source>
        <extracomment>lessons/chapters/particles/figures/forces.cpp</extracomment>
        <translation>Schwerkraft in Tausendsteln</translation>
    </message>
    <message>
        <source>Drop</source>
        <extracomment>lessons/chapters/particles/figures/forces.cpp</extracomment>
        <translation>Tropfen</translation>
    </message>
    <message>
        <source>others: %1</source>
        <extracomment>lessons/chapters/particles/figures/harbour.cpp</extracomment>
        <translation>andere: %1</translation>
    </message>
    <message>
        <source>tested: %1</source>
        <extracomment>lessons/chapters/particles/figures/harbour.cpp</extracomment>
        <translation>getestet: %1</translation>
    </message>
    <message>
        <source>found: %1</source>
        <extracomment>lessons/chapters/particles/figures/harbour.cpp</extracomment>
        <translation>gefunden: %1</translation>
    </message>
    <message>
        <source>missed: %1</source>
        <extracomment>lessons/chapters/particles/figures/harbour.cpp</extracomment>
        <translation>verpasst: %1</translation>
    </message>
    <message>
        <source>Cell width, in radii</source>
        <extracomment>lessons/chapters/particles/figures/harbour.cpp</extracomment>
        <translation>Zellbreite in Radien</translation>
    </message>
    <message>
        <source>density, the sum of all three: %1</source>
        <extracomment>lessons/chapters/particles/figures/pressure.cpp</extracomment>
        <translation>Dichte, die Summe aller drei: %1</translation>
    </message>
    <message>
        <source>pressure P</source>
        <extracomment>lessons/chapters/particles/figures/pressure.cpp</extracomment>
        <translation>Druck P</translation>
    </message>
    <message>
        <source>too crowded: it pushes</source>
        <extracomment>lessons/chapters/particles/figures/pressure.cpp</extracomment>
        <translation>zu eng: es drückt</translation>
    </message>
    <message>
        <source>too lonely: it pulls</source>
        <extracomment>lessons/chapters/particles/figures/pressure.cpp</extracomment>
        <translation>zu einsam: es zieht</translation>
    </message>
    <message>
        <source>Neighbour</source>
        <extracomment>lessons/chapters/particles/figures/pressure.cpp</extracomment>
        <translation>Nachbar</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <extracomment>lessons/chapters/particles/figures/pressure.cpp</extracomment>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>wet</source>
        <extracomment>lessons/chapters/particles/figures/shader.cpp</extracomment>
        <translation>nass</translation>
    </message>
    <message>
        <source>dry</source>
        <extracomment>lessons/chapters/particles/figures/shader.cpp</extracomment>
        <translation>trocken</translation>
    </message>
    <message>
        <source>pixels</source>
        <extracomment>lessons/chapters/particles/figures/shader.cpp</extracomment>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Change per pixel</source>
        <extracomment>lessons/chapters/particles/figures/shader.cpp</extracomment>
        <translation>Änderung pro Pixel</translation>
    </message>
    <message>
        <source>age in frames</source>
        <extracomment>lessons/chapters/particles/figures/smoke.cpp</extracomment>
        <translation>Alter in Frames</translation>
    </message>
    <message>
        <source>wind and lift</source>
        <extracomment>lessons/chapters/particles/figures/smoke.cpp</extracomment>
        <translation>Wind und Auftrieb</translation>
    </message>
    <message>
        <source>path without them</source>
        <extracomment>lessons/chapters/particles/figures/smoke.cpp</extracomment>
        <translation>Bahn ohne sie</translation>
    </message>
    <message>
        <source>a bar for each puff&apos;s life</source>
        <extracomment>lessons/chapters/particles/figures/smoke.cpp</extracomment>
        <translation>ein Balken je Wölkchenleben</translation>
    </message>
    <message>
        <source>alive now: %1</source>
        <extracomment>lessons/chapters/particles/figures/smoke.cpp</extracomment>
        <translation>jetzt am Leben: %1</translation>
    </message>
    <message>
        <source>life: %1 frames</source>
        <extracomment>lessons/chapters/particles/figures/smoke.cpp</extracomment>
        <translation>Leben: %1 Frames</translation>
    </message>
    <message>
        <source>Wind and lift</source>
        <extracomment>lessons/chapters/particles/figures/smoke.cpp</extracomment>
        <translation>Wind und Auftrieb</translation>
    </message>
    <message>
        <source>Fade, in thousandths</source>
        <extracomment>lessons/chapters/particles/figures/smoke.cpp</extracomment>
        <translation>Verblassen in Tausendsteln</translation>
    </message>
    <message>
        <source>Now</source>
        <extracomment>lessons/chapters/particles/figures/smoke.cpp</extracomment>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>without a scan</source>
        <extracomment>lessons/chapters/particles/figures/waterline.cpp</extracomment>
        <translation>ohne Abtasten</translation>
    </message>
    <message>
        <source>with a scan</source>
        <extracomment>lessons/chapters/particles/figures/waterline.cpp</extracomment>
        <translation>mit Abtasten</translation>
    </message>
    <message>
        <source>Place of one ball</source>
        <extracomment>lessons/chapters/particles/shader.cpp</extracomment>
        <translation>Ort einer Kugel</translation>
    </message>
    <message>
        <source>Energy, kept by bounces</source>
        <extracomment>lessons/chapters/particles/shader.cpp</extracomment>
        <translation>Energie, beim Abprallen erhalten</translation>
    </message>
    <message>
        <source>Height of water and smoke</source>
        <extracomment>lessons/chapters/particles/smoke.cpp</extracomment>
        <translation>Höhe von Wasser und Rauch</translation>
    </message>
    <message>
        <source>The newest puff</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Das jüngste Wölkchen</translation>
    </message>
    <message>
        <source>alpha</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>size</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Größe</translation>
    </message>
    <message>
        <source>waterline</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>Wasserlinie</translation>
    </message>
    <message>
        <source>newest puff</source>
        <extracomment>lessons/chapters/particles/vocabulary.cpp</extracomment>
        <translation>jüngstes Wölkchen</translation>
    </message>
    <message>
        <source>Energy of the drops</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Energie der Tropfen</translation>
    </message>
    <message>
        <source>Field in its row, up to 2</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Feld auf gleicher Höhe, bis 2</translation>
    </message>
    <message>
        <source>Tested: 1 is within reach</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Getestet: 1 heißt in Reichweite</translation>
    </message>
    <message>
        <source>within reach</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>in Reichweite</translation>
    </message>
    <message>
        <source>neighbours</source>
        <extracomment>lessons/chapters/particles/vocabulary.h</extracomment>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Height of the water</source>
        <extracomment>lessons/chapters/particles/waterline.cpp</extracomment>
        <translation>Höhe des Wassers</translation>
    </message>
    <message>
        <source>free rim</source>
        <extracomment>lessons/chapters/pool/figures/edges.cpp</extracomment>
        <translation>freier Rand</translation>
    </message>
    <message>
        <source>fixed rim</source>
        <extracomment>lessons/chapters/pool/figures/edges.cpp</extracomment>
        <translation>fester Rand</translation>
    </message>
    <message>
        <source>imagined twin</source>
        <extracomment>lessons/chapters/pool/figures/edges.cpp</extracomment>
        <translation>gedachter Zwilling</translation>
    </message>
    <message>
        <source>Pulse</source>
        <extracomment>lessons/chapters/pool/figures/edges.cpp</extracomment>
        <translation>Puls</translation>
    </message>
    <message>
        <source>the two waves</source>
        <extracomment>lessons/chapters/pool/figures/exciters.cpp</extracomment>
        <translation>beide Wellen</translation>
    </message>
    <message>
        <source>the paths differ by %1 wavelengths</source>
        <extracomment>lessons/chapters/pool/figures/exciters.cpp</extracomment>
        <translation>Wegunterschied: %1 Wellenlängen</translation>
    </message>
    <message>
        <source>Cork</source>
        <extracomment>lessons/chapters/pool/figures/exciters.cpp</extracomment>
        <translation>Korken</translation>
    </message>
    <message>
        <source>mean: %1</source>
        <extracomment>lessons/chapters/pool/figures/grid.cpp</extracomment>
        <translation>Mittel: %1</translation>
    </message>
    <message>
        <source>bracket: %1</source>
        <extracomment>lessons/chapters/pool/figures/grid.cpp</extracomment>
        <translation>Klammer: %1</translation>
    </message>
    <message>
        <source>pull × %1</source>
        <extracomment>lessons/chapters/pool/figures/grid.cpp</extracomment>
        <translation>Zug × %1</translation>
    </message>
    <message>
        <source>lines %1 apart</source>
        <extracomment>lessons/chapters/pool/figures/grid.cpp</extracomment>
        <translation>Linienabstand %1</translation>
    </message>
    <message>
        <source>Height h</source>
        <extracomment>lessons/chapters/pool/figures/grid.cpp</extracomment>
        <translation>Höhe h</translation>
    </message>
    <message>
        <source>patch: 1</source>
        <extracomment>lessons/chapters/pool/figures/lighting.cpp</extracomment>
        <translation>Fläche: 1</translation>
    </message>
    <message>
        <source>beam caught: %1</source>
        <extracomment>lessons/chapters/pool/figures/lighting.cpp</extracomment>
        <translation>Bündel: %1</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>West</source>
        <extracomment>lessons/chapters/pool/figures/lighting.cpp</extracomment>
        <translation>Westen</translation>
    </message>
    <message>
        <source>East</source>
        <extracomment>lessons/chapters/pool/figures/lighting.cpp</extracomment>
        <translation>Osten</translation>
    </message>
    <message>
        <source>sky: %1</source>
        <extracomment>lessons/chapters/pool/figures/rain.cpp</extracomment>
        <translation>Himmel: %1</translation>
    </message>
    <message>
        <source>tiles: %1</source>
        <extracomment>lessons/chapters/pool/figures/rain.cpp</extracomment>
        <translation>Fliesen: %1</translation>
    </message>
    <message>
        <source>wave and echo</source>
        <extracomment>lessons/chapters/pool/figures/rain.cpp</extracomment>
        <translation>Welle und Echo</translation>
    </message>
    <message>
        <source>3 times slower</source>
        <extracomment>lessons/chapters/pool/figures/rain.cpp</extracomment>
        <translation>3-mal langsamer</translation>
    </message>
    <message>
        <source>smooth</source>
        <extracomment>lessons/chapters/pool/figures/rain.cpp</extracomment>
        <translation>glatt</translation>
    </message>
    <message>
        <source>a kink</source>
        <extracomment>lessons/chapters/pool/figures/rain.cpp</extracomment>
        <translation>Knick</translation>
    </message>
    <message>
        <source>Eye</source>
        <extracomment>lessons/chapters/pool/figures/rain.cpp</extracomment>
        <translation>Auge</translation>
    </message>
    <message>
        <source>Echo r</source>
        <extracomment>lessons/chapters/pool/figures/rain.cpp</extracomment>
        <translation>Echo r</translation>
    </message>
    <message>
        <source>Weight m</source>
        <extracomment>lessons/chapters/pool/figures/weight.cpp</extracomment>
        <translation>Gewicht m</translation>
    </message>
    <message>
        <source>Incoming wave</source>
        <extracomment>lessons/chapters/pool/figures/weight.cpp</extracomment>
        <translation>Einfallende Welle</translation>
    </message>
    <message>
        <source>A drop falls if luck &lt; rate</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Ein Tropfen fällt, wenn Los &lt; Rate</translation>
    </message>
    <message>
        <source>luck</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Los</translation>
    </message>
    <message>
        <source>rate</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>Rate</translation>
    </message>
    <message>
        <source>lands on</source>
        <extracomment>lessons/chapters/pool/vocabulary.cpp</extracomment>
        <translation>landet auf</translation>
    </message>
    <message>
        <source>Height of one point</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Höhe eines Punktes</translation>
    </message>
    <message>
        <source>Energy of the waves</source>
        <extracomment>lessons/chapters/pool/vocabulary.h</extracomment>
        <translation>Energie der Wellen</translation>
    </message>
    <message>
        <source>forward Euler</source>
        <extracomment>lessons/chapters/springs/drawing/steps.cpp</extracomment>
        <translation>Vorwärts-Euler</translation>
    </message>
    <message>
        <source>semi-implicit</source>
        <extracomment>lessons/chapters/springs/drawing/steps.cpp</extracomment>
        <translation>semi-implizit</translation>
    </message>
    <message>
        <source>%1, from here</source>
        <extracomment>lessons/chapters/springs/drawing/steps.cpp</extracomment>
        <translation>%1, ab hier</translation>
    </message>
    <message>
        <source>exact</source>
        <extracomment>lessons/chapters/springs/drawing/steps.cpp</extracomment>
        <translation>exakt</translation>
    </message>
    <message>
        <source>depth %1, waves at %2</source>
        <extracomment>lessons/chapters/springs/drawing/water.cpp</extracomment>
        <translation>Tiefe %1, Wellentempo %2</translation>
    </message>
    <message>
        <source>the point</source>
        <extracomment>lessons/chapters/springs/figures/blob.cpp</extracomment>
        <translation>der Punkt</translation>
    </message>
    <message>
        <source>“across” turned</source>
        <extracomment>lessons/chapters/springs/figures/blob.cpp</extracomment>
        <translation>„rechts“ gedreht</translation>
    </message>
    <message>
        <source>“up” turned</source>
        <extracomment>lessons/chapters/springs/figures/blob.cpp</extracomment>
        <translation>„oben“ gedreht</translation>
    </message>
    <message>
        <source>the point turned</source>
        <extracomment>lessons/chapters/springs/figures/blob.cpp</extracomment>
        <translation>Punkt gedreht</translation>
    </message>
    <message>
        <source>Point i</source>
        <extracomment>lessons/chapters/springs/figures/blob.cpp</extracomment>
        <translation>Punkt i</translation>
    </message>
    <message>
        <source>in n frames</source>
        <extracomment>lessons/chapters/springs/figures/chain.cpp</extracomment>
        <translation>in n Frames</translation>
    </message>
    <message>
        <source>n frames ago</source>
        <extracomment>lessons/chapters/springs/figures/chain.cpp</extracomment>
        <translation>vor n Frames</translation>
    </message>
    <message>
        <source>a crest</source>
        <extracomment>lessons/chapters/springs/figures/chain.cpp</extracomment>
        <translation>ein Berg</translation>
    </message>
    <message>
        <source>the group</source>
        <extracomment>lessons/chapters/springs/figures/chain.cpp</extracomment>
        <translation>das Paket</translation>
    </message>
    <message>
        <source>The left neighbour</source>
        <extracomment>lessons/chapters/springs/figures/chain.cpp</extracomment>
        <translation>Der linke Nachbar</translation>
    </message>
    <message>
        <source>The right neighbour</source>
        <extracomment>lessons/chapters/springs/figures/chain.cpp</extracomment>
        <translation>Der rechte Nachbar</translation>
    </message>
    <message>
        <source>Places moved</source>
        <extracomment>lessons/chapters/springs/figures/chain.cpp</extracomment>
        <translation>Plätze weiter</translation>
    </message>
    <message>
        <source>Frame</source>
        <extracomment>lessons/chapters/springs/figures/chain.cpp</extracomment>
        <translation>Frame</translation>
    </message>
    <message>
        <source>above: +1</source>
        <extracomment>lessons/chapters/springs/figures/crossing.cpp</extracomment>
        <translation>oben: +1</translation>
    </message>
    <message>
        <source>below: −1</source>
        <extracomment>lessons/chapters/springs/figures/crossing.cpp</extracomment>
        <translation>unten: −1</translation>
    </message>
    <message>
        <source>dots in the band: %1</source>
        <extracomment>lessons/chapters/springs/figures/crossing.cpp</extracomment>
        <translation>Tupfen im Band: %1</translation>
    </message>
    <message>
        <source>changes of side: %1</source>
        <extracomment>lessons/chapters/springs/figures/crossing.cpp</extracomment>
        <translation>Seitenwechsel: %1</translation>
    </message>
    <message>
        <source>Fall in a frame</source>
        <extracomment>lessons/chapters/springs/figures/crossing.cpp</extracomment>
        <translation>Fall pro Frame</translation>
    </message>
    <message>
        <source>First position</source>
        <extracomment>lessons/chapters/springs/figures/crossing.cpp</extracomment>
        <translation>Erste Position</translation>
    </message>
    <message>
        <source>%1 (%2, %3)</source>
        <extracomment>lessons/chapters/drift/figures/lines.cpp</extracomment>
        <translation>%1 (%2; %3)</translation>
    </message>
    <message>
        <source>A (0, 0)</source>
        <extracomment>lessons/chapters/springs/figures/curves.cpp</extracomment>
        <translation>A (0; 0)</translation>
    </message>
    <message>
        <source>B (12, 0)</source>
        <extracomment>lessons/chapters/springs/figures/curves.cpp</extracomment>
        <translation>B (12; 0)</translation>
    </message>
    <message>
        <source>the point: %1</source>
        <extracomment>lessons/chapters/springs/figures/curves.cpp</extracomment>
        <translation>der Punkt: %1</translation>
    </message>
    <message>
        <source>Bézier: %1</source>
        <extracomment>lessons/chapters/springs/figures/curves.cpp</extracomment>
        <translation>Bézier: %1</translation>
    </message>
    <message>
        <source>midpoints</source>
        <extracomment>lessons/chapters/springs/figures/curves.cpp</extracomment>
        <translation>Mittelpunkte</translation>
    </message>
    <message>
        <source>Share t</source>
        <extracomment>lessons/chapters/springs/figures/curves.cpp</extracomment>
        <translation>Anteil t</translation>
    </message>
    <message>
        <source>Control point P</source>
        <extracomment>lessons/chapters/springs/figures/curves.cpp</extracomment>
        <translation>Kontrollpunkt P</translation>
    </message>
    <message>
        <source>The middle point</source>
        <extracomment>lessons/chapters/springs/figures/curves.cpp</extracomment>
        <translation>Der mittlere Punkt</translation>
    </message>
    <message>
        <source>it creeps home</source>
        <extracomment>lessons/chapters/springs/figures/friction.cpp</extracomment>
        <translation>sie kriecht zurück</translation>
    </message>
    <message>
        <source>it swings through the line</source>
        <extracomment>lessons/chapters/springs/figures/friction.cpp</extracomment>
        <translation>sie schwingt durch die Linie</translation>
    </message>
    <message>
        <source>Friction f</source>
        <extracomment>lessons/chapters/springs/figures/friction.cpp</extracomment>
        <translation>Reibung f</translation>
    </message>
    <message>
        <source>its turn</source>
        <extracomment>lessons/chapters/springs/figures/gpu.cpp</extracomment>
        <translation>dran als</translation>
    </message>
    <message>
        <source>two arrays</source>
        <extracomment>lessons/chapters/springs/figures/gpu.cpp</extracomment>
        <translation>zwei Arrays</translation>
    </message>
    <message>
        <source>one array</source>
        <extracomment>lessons/chapters/springs/figures/gpu.cpp</extracomment>
        <translation>ein Array</translation>
    </message>
    <message>
        <source>Order of the threads</source>
        <extracomment>lessons/chapters/springs/figures/gpu.cpp</extracomment>
        <translation>Abfolge der Threads</translation>
    </message>
    <message>
        <source>bend l + r − 2h: %1</source>
        <extracomment>lessons/chapters/springs/figures/neighbours.cpp</extracomment>
        <translation>Biegung l + r − 2h: %1</translation>
    </message>
    <message>
        <source>divided by j: %1</source>
        <extracomment>lessons/chapters/springs/figures/neighbours.cpp</extracomment>
        <translation>geteilt durch j: %1</translation>
    </message>
    <message>
        <source>Places away j</source>
        <extracomment>lessons/chapters/springs/figures/neighbours.cpp</extracomment>
        <translation>Abstand j</translation>
    </message>
    <message>
        <source>The last point</source>
        <extracomment>lessons/chapters/springs/figures/neighbours.cpp</extracomment>
        <translation>Der letzte Punkt</translation>
    </message>
    <message>
        <source>shadow</source>
        <extracomment>lessons/chapters/springs/figures/oscillator.cpp</extracomment>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>The peg</source>
        <extracomment>lessons/chapters/springs/figures/oscillator.cpp</extracomment>
        <translation>Der Stift</translation>
    </message>
    <message>
        <source>the pair</source>
        <extracomment>lessons/chapters/springs/figures/pair.cpp</extracomment>
        <translation>das Paar</translation>
    </message>
    <message>
        <source>together: m</source>
        <extracomment>lessons/chapters/springs/figures/pair.cpp</extracomment>
        <translation>gemeinsam: m</translation>
    </message>
    <message>
        <source>opposed: d</source>
        <extracomment>lessons/chapters/springs/figures/pair.cpp</extracomment>
        <translation>gegenläufig: d</translation>
    </message>
    <message>
        <source>The left ball</source>
        <extracomment>lessons/chapters/springs/figures/pair.cpp</extracomment>
        <translation>Die linke Kugel</translation>
    </message>
    <message>
        <source>Coupling c</source>
        <extracomment>lessons/chapters/springs/figures/pair.cpp</extracomment>
        <translation>Kopplung c</translation>
    </message>
    <message>
        <source>along: (1, %1)</source>
        <extracomment>lessons/chapters/springs/figures/shading.cpp</extracomment>
        <translation>entlang: (1; %1)</translation>
    </message>
    <message>
        <source>turned: (%1, 1)</source>
        <extracomment>lessons/chapters/springs/figures/shading.cpp</extracomment>
        <translation>gedreht: (%1; 1)</translation>
    </message>
    <message>
        <source>length: %1</source>
        <extracomment>lessons/chapters/springs/figures/shading.cpp</extracomment>
        <translation>Länge: %1</translation>
    </message>
    <message>
        <source>eye E</source>
        <extracomment>lessons/chapters/springs/figures/shading.cpp</extracomment>
        <translation>Auge E</translation>
    </message>
    <message>
        <source>light L</source>
        <extracomment>lessons/chapters/springs/figures/shading.cpp</extracomment>
        <translation>Licht L</translation>
    </message>
    <message>
        <source>highlight: %1</source>
        <extracomment>lessons/chapters/springs/figures/shading.cpp</extracomment>
        <translation>Glanzlicht: %1</translation>
    </message>
    <message>
        <source>Slope s</source>
        <extracomment>lessons/chapters/springs/figures/shading.cpp</extracomment>
        <translation>Steigung s</translation>
    </message>
    <message>
        <source>The normal</source>
        <extracomment>lessons/chapters/springs/figures/shading.cpp</extracomment>
        <translation>Die Normale</translation>
    </message>
    <message>
        <source>The light</source>
        <extracomment>lessons/chapters/springs/figures/shading.cpp</extracomment>
        <translation>Das Licht</translation>
    </message>
    <message>
        <source>at an instant: %1</source>
        <extracomment>lessons/chapters/springs/figures/steps.cpp</extracomment>
        <translation>im Augenblick: %1</translation>
    </message>
    <message>
        <source>over the step: %1</source>
        <extracomment>lessons/chapters/springs/figures/steps.cpp</extracomment>
        <translation>im Schritt: %1</translation>
    </message>
    <message>
        <source>Time step dt</source>
        <extracomment>lessons/chapters/springs/figures/steps.cpp</extracomment>
        <translation>Zeitschritt dt</translation>
    </message>
    <message>
        <source>Turn in a step</source>
        <extracomment>lessons/chapters/springs/figures/steps.cpp</extracomment>
        <translation>Winkel je Schritt</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>lessons/chapters/springs/figures/steps.cpp</extracomment>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>%1 gaps, %2 units</source>
        <extracomment>lessons/chapters/springs/figures/surface.cpp</extracomment>
        <translation>%1 Lücken, %2 Einheiten</translation>
    </message>
    <message>
        <source>Place x</source>
        <extracomment>lessons/chapters/springs/figures/surface.cpp</extracomment>
        <translation>Stelle x</translation>
    </message>
    <message>
        <source>Points below</source>
        <extracomment>lessons/chapters/springs/figures/surface.cpp</extracomment>
        <translation>Punkte unten</translation>
    </message>
    <message>
        <source>pushed from both sides</source>
        <extracomment>lessons/chapters/springs/figures/water.cpp</extracomment>
        <translation>Druck von beiden Seiten</translation>
    </message>
    <message>
        <source>left over</source>
        <extracomment>lessons/chapters/springs/figures/water.cpp</extracomment>
        <translation>Rest</translation>
    </message>
    <message>
        <source>in: %1</source>
        <extracomment>lessons/chapters/springs/figures/water.cpp</extracomment>
        <translation>hinein: %1</translation>
    </message>
    <message>
        <source>out: %1</source>
        <extracomment>lessons/chapters/springs/figures/water.cpp</extracomment>
        <translation>hinaus: %1</translation>
    </message>
    <message>
        <source>the middle rises by %1</source>
        <extracomment>lessons/chapters/springs/figures/water.cpp</extracomment>
        <translation>die Mitte steigt um %1</translation>
    </message>
    <message>
        <source>The left column</source>
        <extracomment>lessons/chapters/springs/figures/water.cpp</extracomment>
        <translation>Die linke Säule</translation>
    </message>
    <message>
        <source>The right column</source>
        <extracomment>lessons/chapters/springs/figures/water.cpp</extracomment>
        <translation>Die rechte Säule</translation>
    </message>
    <message>
        <source>Depth d</source>
        <extracomment>lessons/chapters/springs/figures/water.cpp</extracomment>
        <translation>Tiefe d</translation>
    </message>
    <message>
        <source>The middle column</source>
        <extracomment>lessons/chapters/springs/figures/water.cpp</extracomment>
        <translation>Die mittlere Säule</translation>
    </message>
    <message>
        <source>Time moves in jumps, and the order of two lines matters.</source>
        <extracomment>lessons/chapters/springs/steps.cpp</extracomment>
        <translation>Die Zeit vergeht in Sprüngen, und auf die Reihenfolge zweier Zeilen kommt es an.</translation>
    </message>
    <message>
        <source>Lines swapped</source>
        <extracomment>lessons/chapters/springs/steps.cpp</extracomment>
        <translation>Zeilen vertauscht</translation>
    </message>
    <message>
        <source>exact sine</source>
        <extracomment>lessons/chapters/springs/steps.cpp</extracomment>
        <translation>exakter Sinus</translation>
    </message>
    <message>
        <source>exact period 2π/(√k·dt)</source>
        <extracomment>lessons/chapters/springs/steps.cpp</extracomment>
        <translation>exakte Periode 2π/(√k·dt)</translation>
    </message>
    <message>
        <source>Method</source>
        <extracomment>lessons/chapters/springs/steps_vocabulary.h</extracomment>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Whether the height moves with the new speed, or with the old one.</source>
        <extracomment>lessons/chapters/springs/steps_vocabulary.h</extracomment>
        <translation>Ob sich die Höhe mit der neuen Geschwindigkeit ändert oder mit der alten.</translation>
    </message>
    <message>
        <source>Semi-implicit</source>
        <extracomment>lessons/chapters/springs/steps_vocabulary.h</extracomment>
        <translation>Semi-implizit</translation>
    </message>
    <message>
        <source>Forward Euler</source>
        <extracomment>lessons/chapters/springs/steps_vocabulary.h</extracomment>
        <translation>Vorwärts-Euler</translation>
    </message>
    <message>
        <source>dt: how much time one frame stands for.</source>
        <extracomment>lessons/chapters/springs/steps_vocabulary.h</extracomment>
        <translation>dt: für wie viel Zeit ein Frame steht.</translation>
    </message>
    <message>
        <source>Show the other method</source>
        <extracomment>lessons/chapters/springs/steps_vocabulary.h</extracomment>
        <translation>Anderes Verfahren zeigen</translation>
    </message>
    <message>
        <source>Draws where the other method would lead from here.</source>
        <extracomment>lessons/chapters/springs/steps_vocabulary.h</extracomment>
        <translation>Zeichnet, wohin das andere Verfahren von hier aus führen würde.</translation>
    </message>
    <message>
        <source>height − exact</source>
        <extracomment>lessons/chapters/springs/steps_vocabulary.h</extracomment>
        <translation>Höhe − exakt</translation>
    </message>
    <message>
        <source>k·dt²</source>
        <extracomment>lessons/chapters/springs/steps_vocabulary.h</extracomment>
        <translation>k·dt²</translation>
    </message>
    <message>
        <source>Forward Euler adds energy in every step, however short.</source>
        <extracomment>lessons/chapters/springs/steps_vocabulary.h</extracomment>
        <translation>Vorwärts-Euler führt in jedem Schritt Energie zu, sei er noch so klein.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Pendel</translation>
    </message>
    <message>
        <source>Shows a pendulum that gets the same kicks.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>Zeigt ein Pendel, das dieselben Stöße bekommt.</translation>
    </message>
    <message>
        <source>Columns of water obey the chain&apos;s rule, with no spring in them.</source>
        <extracomment>lessons/chapters/springs/water.cpp</extracomment>
        <translation>Wassersäulen gehorchen der Regel der Kette, ganz ohne Feder.</translation>
    </message>
    <message>
        <source>Click to heap up the water  ·  Shift-click to plot a column</source>
        <extracomment>lessons/chapters/springs/water.cpp</extracomment>
        <translation>Klick häuft das Wasser auf  ·  Umschalt+Klick zeigt eine Säule im Diagramm</translation>
    </message>
    <message>
        <source>Beach</source>
        <extracomment>lessons/chapters/springs/water.cpp</extracomment>
        <translation>Strand</translation>
    </message>
    <message>
        <source>Flat</source>
        <extracomment>lessons/chapters/springs/water.cpp</extracomment>
        <translation>Eben</translation>
    </message>
    <message>
        <source>Cliff</source>
        <extracomment>lessons/chapters/springs/water.cpp</extracomment>
        <translation>Steilkante</translation>
    </message>
    <message>
        <source>a flat floor</source>
        <extracomment>lessons/chapters/springs/water.cpp</extracomment>
        <translation>ebener Boden</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>lessons/chapters/springs/water.cpp</extracomment>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Height along the channel</source>
        <extracomment>lessons/chapters/springs/water.cpp</extracomment>
        <translation>Höhe entlang des Kanals</translation>
    </message>
    <message>
        <source>water column</source>
        <extracomment>lessons/chapters/springs/water.cpp</extracomment>
        <translation>Wassersäule</translation>
    </message>
    <message>
        <source>wave speed √(g·d)</source>
        <extracomment>lessons/chapters/springs/water.cpp</extracomment>
        <translation>Wellentempo √(g·d)</translation>
    </message>
    <message>
        <source>wave speed on the shelf</source>
        <extracomment>lessons/chapters/springs/water.cpp</extracomment>
        <translation>Wellentempo auf dem Schelf</translation>
    </message>
    <message>
        <source>g: the acceleration in a gap, for each unit by which its two columns differ.</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>g: die Beschleunigung in einer Lücke pro Einheit Höhenunterschied ihrer beiden Säulen.</translation>
    </message>
    <message>
        <source>Depth</source>
        <extracomment>lessons/chapters/games/figures/gerstner.cpp</extracomment>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>d: how deep the water is at the left wall, in column widths.</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>d: wie tief das Wasser an der linken Wand ist, in Säulenbreiten.</translation>
    </message>
    <message>
        <source>Shelf</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Schelf</translation>
    </message>
    <message>
        <source>The share of that depth that is left at the right wall. 1 is a flat floor.</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Der Anteil dieser Tiefe, der an der rechten Wand übrig ist. Bei 1 ist der Boden eben.</translation>
    </message>
    <message>
        <source>Length of the slope</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Länge des Hangs</translation>
    </message>
    <message>
        <source>The share of the channel over which the floor rises. 0 is a cliff.</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Der Anteil des Kanals, auf dem der Boden ansteigt. 0 ist eine Steilkante.</translation>
    </message>
    <message>
        <source>f: the share of its velocity that the water loses each frame.</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>f: der Anteil seiner Geschwindigkeit, den das Wasser in jedem Frame verliert.</translation>
    </message>
    <message>
        <source>Depth belongs to</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Tiefe gehört zur</translation>
    </message>
    <message>
        <source>With a depth for each column, neighbours disagree about what flows between them.</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Hat jede Säule ihre eigene Tiefe, sind sich Nachbarinnen uneins, wie viel zwischen ihnen fließt.</translation>
    </message>
    <message>
        <source>The gap</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>The column</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Water columns</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Wassersäulen</translation>
    </message>
    <message>
        <source>How many columns of water there are.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie viele Wassersäulen es gibt.</translation>
    </message>
    <message>
        <source>Heap&apos;s width</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Bergbreite</translation>
    </message>
    <message>
        <source>The width of a heap, in columns. At 0 it is one column.</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Die Breite eines Wasserbergs, in Säulen. Bei 0 ist es eine einzige Säule.</translation>
    </message>
    <message>
        <source>How high the water is heaped in frame 0.</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Wie hoch das Wasser in Frame 0 aufgehäuft ist.</translation>
    </message>
    <message>
        <source>First heap&apos;s place</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Ort des ersten Bergs</translation>
    </message>
    <message>
        <source>0 is the left wall and 1 the right.</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>0 ist die linke Wand und 1 die rechte.</translation>
    </message>
    <message>
        <source>Plotted column</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Diagrammsäule</translation>
    </message>
    <message>
        <source>The column whose height is plotted. Shift-click in the view to choose it.</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Die Säule, deren Höhe das Diagramm zeigt. Wähle sie mit Umschalt+Klick in der Szene.</translation>
    </message>
    <message>
        <source>Flow arrows</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Strömungspfeile</translation>
    </message>
    <message>
        <source>Draws the velocity in the gaps.</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Zeichnet die Geschwindigkeit in den Lücken.</translation>
    </message>
    <message>
        <source>Earlier outlines</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Frühere Umrisse</translation>
    </message>
    <message>
        <source>Draws the surface as it was, every 45 frames.</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Zeichnet die frühere Oberfläche, im Abstand von 45 Frames.</translation>
    </message>
    <message>
        <source>In the gap</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>In der Lücke</translation>
    </message>
    <message>
        <source>In the column</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>In der Säule</translation>
    </message>
    <message>
        <source>flow in</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Zufluss</translation>
    </message>
    <message>
        <source>flow out</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Abfluss</translation>
    </message>
    <message>
        <source>rise</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Anstieg</translation>
    </message>
    <message>
        <source>volume</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>highest crest</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>höchster Berg</translation>
    </message>
    <message>
        <source>water column %1</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Säule %1</translation>
    </message>
    <message>
        <source>4gd + 2f</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>4gd + 2f</translation>
    </message>
    <message>
        <source>In the deepest water, a wave would have to cross more than one column a frame.</source>
        <extracomment>lessons/chapters/springs/water_vocabulary.h</extracomment>
        <translation>Im tiefsten Wasser müsste eine Welle mehr als eine Säule pro Frame zurücklegen.</translation>
    </message>
    <message>
        <source>%1, which the measure cannot tell from %2</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>%1, was die Messung nicht von %2 unterscheiden kann</translation>
    </message>
    <message>
        <source>layout</source>
        <extracomment>lessons/course/input/link.cpp</extracomment>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>figure</source>
        <extracomment>lessons/course/input/names.cpp</extracomment>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>round %1 of %2</source>
        <extracomment>lessons/course/inside/traced_lines.cpp</extracomment>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>a choice is WORDS | ITEMS, such as: it rings on | friction=0</source>
        <extracomment>lessons/course/pages/exercise_block.cpp</extracomment>
        <translation>eine Antwort hat die Form WORTE | EINTRÄGE, etwa: sie schwingt weiter | friction=0</translation>
    </message>
    <message>
        <source>resume</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>fortsetzen</translation>
    </message>
    <message>
        <source>%1 needs PHASE=FILE, not %2</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>%1 braucht PHASE=DATEI, nicht %2</translation>
    </message>
    <message>
        <source>take needs --out FOLDER</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>take braucht --out ORDNER</translation>
    </message>
    <message>
        <source>a project steps on the CPU, so device=gpu cannot be honoured</source>
        <extracomment>app/cli/commands.cpp</extracomment>
        <translation>ein Projekt rechnet auf der CPU, device=gpu lässt sich also nicht erfüllen</translation>
    </message>
    <message>
        <source>note: the project runs the built-in phases; your Lua lies beside them, to port</source>
        <extracomment>app/cli/commands.cpp</extracomment>
        <translation>Hinweis: Das Projekt führt die eingebauten Phasen aus; dein Lua liegt zum Portieren daneben</translation>
    </message>
    <message>
        <source>Wrote %1. Its README says how to build it, and what it leaves behind.
</source>
        <extracomment>app/cli/commands.cpp</extracomment>
        <translation>%1 ist geschrieben. Die README sagt, wie man es baut und was darin fehlt.
</translation>
    </message>
    <message>
        <source>note: the phase %1 is switched off in frame 0, and its code runs only while it is on</source>
        <extracomment>app/cli/scripted_run.cpp</extracomment>
        <translation>Hinweis: Die Phase %1 ist in Frame 0 ausgeschaltet, und ihr Code läuft nur, solange sie an ist</translation>
    </message>
    <message>
        <source>Rightwards, in column i and row j, both from 1. Around them lies a ring of wall cells.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Nach rechts, in Spalte i und Zeile j, beide ab 1. Ringsum liegt ein Ring aus Wandzellen.</translation>
    </message>
    <message>
        <source>Upwards, in column i and row j.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Nach oben, in Spalte i und Zeile j.</translation>
    </message>
    <message>
        <source>How many columns there are, without the walls.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Die Zahl der Spalten, ohne die Wände.</translation>
    </message>
    <message>
        <source>How many rows there are, without the walls.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Die Zahl der Zeilen, ohne die Wände.</translation>
    </message>
    <message>
        <source>A grid&apos;s value at any place, mixed from the four cells around it.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Der Wert eines Gitters an einem beliebigen Ort, gemischt aus den vier Zellen ringsum.</translation>
    </message>
    <message>
        <source>This frame&apos;s noise in a cell.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Das Rauschen dieses Frames in einer Zelle.</translation>
    </message>
    <message>
        <source>Where the pointer is, or nil.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Wo der Zeiger ist, oder nil.</translation>
    </message>
    <message>
        <source>What flows out of each cell less what flows in, as it was last measured.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Was aus jeder Zelle hinausfließt, minus was hineinfließt, wie zuletzt gemessen.</translation>
    </message>
    <message>
        <source>Each cell&apos;s pressure.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Der Druck in jeder Zelle.</translation>
    </message>
    <message>
        <source>How fast the flow turns in each cell.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Wie schnell sich die Strömung in jeder Zelle dreht.</translation>
    </message>
    <message>
        <source>The seconds that a frame lasts.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Die Sekunden, die ein Frame dauert.</translation>
    </message>
    <message>
        <source>Fills the wall cells of vx and vy from the cells beside them.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Füllt die Wandzellen von vx und vy aus den Zellen daneben.</translation>
    </message>
    <message>
        <source>A copy of vx, from before this phase.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Eine Kopie von vx, von vor dieser Phase.</translation>
    </message>
    <message>
        <source>A copy of vy, from before this phase.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Eine Kopie von vy, von vor dieser Phase.</translation>
    </message>
    <message>
        <source>The share of a difference that neighbours exchange: dt × diffusion × columns × rows.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Der Anteil eines Unterschieds, den Nachbarn austauschen: dt × diffusion × columns × rows.</translation>
    </message>
    <message>
        <source>Fills the wall cells of the pressure from the cells beside them.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Füllt die Wandzellen des Drucks aus den Zellen daneben.</translation>
    </message>
    <message>
        <source>Whether only every other cell is pushed.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Ob nur jede zweite Zelle geschoben wird.</translation>
    </message>
    <message>
        <source>Where the wheel stands: a vector.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Wo das Rad steht: ein Vektor.</translation>
    </message>
    <message>
        <source>How far the wheel has turned, in radians anticlockwise.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Wie weit sich das Rad gedreht hat, im Bogenmaß gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>The vector that each line shows. Lines are numbered from 0.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Der Vektor, den jede Linie zeigt. Die Linien zählen ab 0.</translation>
    </message>
    <message>
        <source>How fast that vector is changing, for ribbons.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Wie schnell sich dieser Vektor ändert, für Bänder.</translation>
    </message>
    <message>
        <source>Each line&apos;s fixed random number, from 0 to 1.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Die feste Zufallszahl jeder Linie, von 0 bis 1.</translation>
    </message>
    <message>
        <source>How many lines there are.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Die Zahl der Linien.</translation>
    </message>
    <message>
        <source>The fluid&apos;s velocity where line i stands: a vector.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Die Geschwindigkeit der Flüssigkeit dort, wo Linie i steht: ein Vektor.</translation>
    </message>
    <message>
        <source>The time since the lines were last eased: 0 in a frame that skips them.</source>
        <extracomment>lessons/chapters/drift/reach.cpp</extracomment>
        <translation>Die Zeit, seit die Linien zuletzt nachgeführt wurden: 0 in einem Frame, der sie auslässt.</translation>
    </message>
    <message>
        <source>Where each tracer is: a vector. There are #tracer of them, numbered from 0.</source>
        <extracomment>lessons/chapters/drift/reach.h</extracomment>
        <translation>Wo jeder Tracer ist: ein Vektor. Es gibt #tracer davon, gezählt ab 0.</translation>
    </message>
    <message>
        <source>One colour of the dye in each cell, from 0 to 1.</source>
        <extracomment>lessons/chapters/further/reach.cpp</extracomment>
        <translation>Eine Farbe des Farbstoffs in jeder Zelle, von 0 bis 1.</translation>
    </message>
    <message>
        <source>A copy of the dye, from before it was carried.</source>
        <extracomment>lessons/chapters/further/reach.cpp</extracomment>
        <translation>Eine Kopie des Farbstoffs, bevor er getragen wurde.</translation>
    </message>
    <message>
        <source>A copy of the dye, as it has just been carried.</source>
        <extracomment>lessons/chapters/further/reach.cpp</extracomment>
        <translation>Eine Kopie des Farbstoffs, wie er eben getragen wurde.</translation>
    </message>
    <message>
        <source>The dye in each cell, from 0 to 1.</source>
        <extracomment>lessons/chapters/further/reach.cpp</extracomment>
        <translation>Der Farbstoff in jeder Zelle, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Where each particle is: a vector. Particles are numbered from 0.</source>
        <extracomment>lessons/chapters/further/reach.cpp</extracomment>
        <translation>Wo jedes Teilchen ist: ein Vektor. Die Teilchen zählen ab 0.</translation>
    </message>
    <message>
        <source>How far each particle moves in a frame: a vector.</source>
        <extracomment>lessons/chapters/further/reach.cpp</extracomment>
        <translation>Wie weit sich jedes Teilchen in einem Frame bewegt: ein Vektor.</translation>
    </message>
    <message>
        <source>The height of the ripples in each of #ripple columns, from 0.</source>
        <extracomment>lessons/chapters/further/reach.cpp</extracomment>
        <translation>Die Höhe der Kräuselwellen in jeder der #ripple Spalten, ab 0.</translation>
    </message>
    <message>
        <source>How far they rise in a frame.</source>
        <extracomment>lessons/chapters/further/reach.cpp</extracomment>
        <translation>Wie weit sie in einem Frame steigen.</translation>
    </message>
    <message>
        <source>How hard each is pulled back to rest.</source>
        <extracomment>lessons/chapters/further/reach.cpp</extracomment>
        <translation>Wie stark jede zur Ruhelage zurückgezogen wird.</translation>
    </message>
    <message>
        <source>Where each point is: a vector. Points are numbered from 0.</source>
        <extracomment>lessons/chapters/metal/reach.cpp</extracomment>
        <translation>Wo jeder Punkt ist: ein Vektor. Die Punkte zählen ab 0.</translation>
    </message>
    <message>
        <source>How far each point moves in a frame: a vector.</source>
        <extracomment>lessons/chapters/metal/reach.cpp</extracomment>
        <translation>Wie weit sich jeder Punkt in einem Frame bewegt: ein Vektor.</translation>
    </message>
    <message>
        <source>How many points there are.</source>
        <extracomment>lessons/chapters/metal/reach.cpp</extracomment>
        <translation>Die Zahl der Punkte.</translation>
    </message>
    <message>
        <source>The width and height of the world: a vector.</source>
        <extracomment>lessons/chapters/metal/reach.cpp</extracomment>
        <translation>Breite und Höhe der Welt: ein Vektor.</translation>
    </message>
    <message>
        <source>Each point&apos;s rest place: a vector.</source>
        <extracomment>lessons/chapters/metal/reach.cpp</extracomment>
        <translation>Der Ruheplatz jedes Punkts: ein Vektor.</translation>
    </message>
    <message>
        <source>The number of the point that the pointer holds.</source>
        <extracomment>lessons/chapters/metal/reach.cpp</extracomment>
        <translation>Die Nummer des Punkts, den der Zeiger hält.</translation>
    </message>
    <message>
        <source>Whether each block is metal: true or false. Column i and row j are p = i + columns * j.</source>
        <extracomment>lessons/chapters/metal/reach.cpp</extracomment>
        <translation>Ob jeder Block Metall ist: true oder false. Spalte i und Zeile j sind p = i + columns * j.</translation>
    </message>
    <message>
        <source>How many blocks there are in a row.</source>
        <extracomment>lessons/chapters/metal/reach.cpp</extracomment>
        <translation>Die Zahl der Blöcke in einer Zeile.</translation>
    </message>
    <message>
        <source>How many rows of blocks there are.</source>
        <extracomment>lessons/chapters/metal/reach.cpp</extracomment>
        <translation>Die Zahl der Zeilen aus Blöcken.</translation>
    </message>
    <message>
        <source>From a block&apos;s lower left corner to the place that decides it: a vector.</source>
        <extracomment>lessons/chapters/metal/reach.cpp</extracomment>
        <translation>Von der linken unteren Ecke eines Blocks zu dem Ort, der über ihn entscheidet: ein Vektor.</translation>
    </message>
    <message>
        <source>A height in the middle column that is under water.</source>
        <extracomment>lessons/chapters/particles/reach.cpp</extracomment>
        <translation>Eine Höhe in der mittleren Spalte, die unter Wasser liegt.</translation>
    </message>
    <message>
        <source>A height in that column that is in the air.</source>
        <extracomment>lessons/chapters/particles/reach.cpp</extracomment>
        <translation>Eine Höhe in dieser Spalte, die in der Luft liegt.</translation>
    </message>
    <message>
        <source>The sum of the metaballs at a place. Above 1 it is wet.</source>
        <extracomment>lessons/chapters/particles/reach.cpp</extracomment>
        <translation>Die Summe der Metaballs an einem Ort. Über 1 ist er nass.</translation>
    </message>
    <message>
        <source>The pull of gravity on a particle: a vector.</source>
        <extracomment>lessons/chapters/particles/reach.cpp</extracomment>
        <translation>Der Zug der Schwerkraft an einem Teilchen: ein Vektor.</translation>
    </message>
    <message>
        <source>This frame&apos;s random nudge for particle i: a vector, mostly zero.</source>
        <extracomment>lessons/chapters/particles/reach.cpp</extracomment>
        <translation>Der zufällige Schubs dieses Frames für Teilchen i: ein Vektor, meist null.</translation>
    </message>
    <message>
        <source>The pointer&apos;s push at a place: a vector.</source>
        <extracomment>lessons/chapters/particles/reach.cpp</extracomment>
        <translation>Der Schub des Zeigers an einem Ort: ein Vektor.</translation>
    </message>
    <message>
        <source>The bowl is a circle round (0, 0).</source>
        <extracomment>lessons/chapters/particles/reach.cpp</extracomment>
        <translation>Die Schale ist ein Kreis um (0, 0).</translation>
    </message>
    <message>
        <source>How high the boat stands.</source>
        <extracomment>lessons/chapters/particles/reach.cpp</extracomment>
        <translation>Wie hoch das Boot liegt.</translation>
    </message>
    <message>
        <source>How far it leans, in radians.</source>
        <extracomment>lessons/chapters/particles/reach.cpp</extracomment>
        <translation>Wie weit es sich neigt, im Bogenmaß.</translation>
    </message>
    <message>
        <source>The water&apos;s height on the left (−1), under the boat (0) or on the right (1).</source>
        <extracomment>lessons/chapters/particles/reach.cpp</extracomment>
        <translation>Die Höhe des Wassers links (−1), unter dem Boot (0) oder rechts (1).</translation>
    </message>
    <message>
        <source>Where each particle was before this frame&apos;s move.</source>
        <extracomment>lessons/chapters/particles/reach.h</extracomment>
        <translation>Wo jedes Teilchen vor der Bewegung dieses Frames war.</translation>
    </message>
    <message>
        <source>A list of the particles within reach of particle i, for ipairs.</source>
        <extracomment>lessons/chapters/particles/reach.h</extracomment>
        <translation>Eine Liste der Teilchen in Reichweite von Teilchen i, für ipairs.</translation>
    </message>
    <message>
        <source>How far a particle feels its neighbours.</source>
        <extracomment>lessons/chapters/particles/reach.h</extracomment>
        <translation>Wie weit ein Teilchen seine Nachbarn spürt.</translation>
    </message>
    <message>
        <source>The near pressure for each unit of near density.</source>
        <extracomment>lessons/chapters/particles/reach.h</extracomment>
        <translation>Der Nahdruck je Einheit der Nahdichte.</translation>
    </message>
    <message>
        <source>The density at which there is no pressure.</source>
        <extracomment>lessons/chapters/particles/reach.h</extracomment>
        <translation>Die Dichte, bei der kein Druck herrscht.</translation>
    </message>
    <message>
        <source>a particle&apos;s neighbours are other particles, added in rising order</source>
        <extracomment>lessons/chapters/particles/reach.h</extracomment>
        <translation>die Nachbarn eines Teilchens sind andere Teilchen, in aufsteigender Reihenfolge hinzugefügt</translation>
    </message>
    <message>
        <source>Adds j to the list of particle i. Both must come in rising order.</source>
        <extracomment>lessons/chapters/particles/reach.h</extracomment>
        <translation>Fügt j zur Liste von Teilchen i hinzu. Beide müssen aufsteigend kommen.</translation>
    </message>
    <message>
        <source>There are none yet, while they are being sought.</source>
        <extracomment>lessons/chapters/particles/reach.h</extracomment>
        <translation>Es gibt noch keine, solange sie gesucht werden.</translation>
    </message>
    <message>
        <source>Each point&apos;s height. Column i and row j, both from 0, are p = i + columns * j.</source>
        <extracomment>lessons/chapters/pool/reach.cpp</extracomment>
        <translation>Die Höhe jedes Punkts. Spalte i und Zeile j, beide ab 0, sind p = i + columns * j.</translation>
    </message>
    <message>
        <source>How far each point rises in a frame.</source>
        <extracomment>lessons/chapters/pool/reach.cpp</extracomment>
        <translation>Wie weit jeder Punkt in einem Frame steigt.</translation>
    </message>
    <message>
        <source>What each point&apos;s speed gains in a frame.</source>
        <extracomment>lessons/chapters/pool/reach.cpp</extracomment>
        <translation>Was die Geschwindigkeit jedes Punkts in einem Frame hinzugewinnt.</translation>
    </message>
    <message>
        <source>Each point&apos;s own weight, which the slider multiplies.</source>
        <extracomment>lessons/chapters/pool/reach.cpp</extracomment>
        <translation>Das eigene Gewicht jedes Punkts, das der Regler vervielfacht.</translation>
    </message>
    <message>
        <source>The height at column i and row j, which may lie outside the pool.</source>
        <extracomment>lessons/chapters/pool/reach.cpp</extracomment>
        <translation>Die Höhe in Spalte i und Zeile j, die auch außerhalb des Beckens liegen dürfen.</translation>
    </message>
    <message>
        <source>Each point&apos;s height. Points are numbered from 0.</source>
        <extracomment>lessons/chapters/springs/reach.cpp</extracomment>
        <translation>Die Höhe jedes Punkts. Die Punkte zählen ab 0.</translation>
    </message>
    <message>
        <source>The height of point i, which may lie beyond either end.</source>
        <extracomment>lessons/chapters/springs/reach.cpp</extracomment>
        <translation>Die Höhe von Punkt i, der auch hinter einem der Enden liegen darf.</translation>
    </message>
    <message>
        <source>Multiplies the acceleration. It is 1 under the plain rule.</source>
        <extracomment>lessons/chapters/springs/reach.cpp</extracomment>
        <translation>Faktor für die Beschleunigung. Unter der einfachen Regel ist er 1.</translation>
    </message>
    <message>
        <source>Multiplies the speed. It is 1 under the plain rule.</source>
        <extracomment>lessons/chapters/springs/reach.cpp</extracomment>
        <translation>Faktor für die Geschwindigkeit. Unter der einfachen Regel ist er 1.</translation>
    </message>
    <message>
        <source>How far the pendulum has swung along its arc.</source>
        <extracomment>lessons/chapters/springs/reach.cpp</extracomment>
        <translation>Wie weit das Pendel auf seinem Bogen ausgeschwungen ist.</translation>
    </message>
    <message>
        <source>How far it swings in a frame.</source>
        <extracomment>lessons/chapters/springs/reach.cpp</extracomment>
        <translation>Wie weit es in einem Frame schwingt.</translation>
    </message>
    <message>
        <source>The height of the real spring.</source>
        <extracomment>lessons/chapters/springs/reach.cpp</extracomment>
        <translation>Die Höhe der echten Feder.</translation>
    </message>
    <message>
        <source>The speed of the real spring.</source>
        <extracomment>lessons/chapters/springs/reach.cpp</extracomment>
        <translation>Die Geschwindigkeit der echten Feder.</translation>
    </message>
    <message>
        <source>Each column&apos;s height above rest, from 0 to count − 1.</source>
        <extracomment>lessons/chapters/springs/reach.cpp</extracomment>
        <translation>Die Höhe jeder Säule über der Ruhelage, von 0 bis count − 1.</translation>
    </message>
    <message>
        <source>To the right, in the gap on the left of column i. Gaps 0 and count are walls.</source>
        <extracomment>lessons/chapters/springs/reach.cpp</extracomment>
        <translation>Nach rechts, in der Lücke links von Säule i. Die Lücken 0 und count sind Wände.</translation>
    </message>
    <message>
        <source>The depth of each gap, at rest.</source>
        <extracomment>lessons/chapters/springs/reach.cpp</extracomment>
        <translation>Die Tiefe jeder Lücke, in Ruhe.</translation>
    </message>
    <message>
        <source>%1: the solution for %2 is marked wrong. %3</source>
        <extracomment>lessons/course/check/code_check.cpp</extracomment>
        <translation>%1: Die Lösung für %2 wird als falsch gewertet. %3</translation>
    </message>
    <message>
        <source>%1: the solutions are right in all %2 phases</source>
        <extracomment>lessons/course/check/code_check.cpp</extracomment>
        <translation>%1: Die Lösungen stimmen in allen %2 Phasen</translation>
    </message>
    <message>
        <source>%1: it is solved before anything is written</source>
        <extracomment>lessons/course/check/code_check.cpp</extracomment>
        <translation>%1: Sie ist gelöst, bevor etwas geschrieben wurde</translation>
    </message>
    <message>
        <source>%1: the slip %2 is not recognised. %3</source>
        <extracomment>lessons/course/check/code_check.cpp</extracomment>
        <translation>%1: Der Fehler %2 wird nicht erkannt. %3</translation>
    </message>
    <message>
        <source>It is marked right.</source>
        <extracomment>lessons/course/check/code_check.cpp</extracomment>
        <translation>Er wird als richtig gewertet.</translation>
    </message>
    <message>
        <source>%1: the solution passes, the start does not, and %2 slips are recognised</source>
        <extracomment>lessons/course/check/code_check.cpp</extracomment>
        <translation>%1: Die Lösung besteht, der Anfang nicht, und %2 Fehler werden erkannt</translation>
    </message>
    <message>
        <source>the code for %1 must be one text</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>der Code für %1 muss ein einziger Text sein</translation>
    </message>
    <message>
        <source>an event has either &quot;do&quot; and &quot;with&quot;, or &quot;set&quot;, or &quot;code&quot;</source>
        <extracomment>lessons/course/files/experiment_reader.cpp</extracomment>
        <translation>ein Ereignis hat entweder &quot;do&quot; und &quot;with&quot; oder &quot;set&quot; oder &quot;code&quot;</translation>
    </message>
    <message>
        <source>code is no value that can be typed here; a command takes --code PHASE=FILE</source>
        <extracomment>lessons/course/input/events.cpp</extracomment>
        <translation>Code ist kein Wert, den man hier tippen kann; ein Befehl nimmt --code PHASE=DATEI</translation>
    </message>
    <message>
        <source>built-in code</source>
        <extracomment>lessons/course/input/events.cpp</extracomment>
        <translation>eingebauter Code</translation>
    </message>
    <message>
        <source>your %1</source>
        <extracomment>lessons/course/input/events.cpp</extracomment>
        <translation>dein %1</translation>
    </message>
    <message>
        <source>a slip is RIGHT =&gt; WRONG | REPLY, such as: - dt =&gt; + dt | That looks ahead.</source>
        <extracomment>lessons/course/pages/code_block.cpp</extracomment>
        <translation>ein &quot;slip&quot; hat die Form RICHTIG =&gt; FALSCH | ANTWORT, etwa: - dt =&gt; + dt | Das schaut nach vorn.</translation>
    </message>
    <message>
        <source>the solution does not hold %1</source>
        <extracomment>lessons/course/pages/code_block.cpp</extracomment>
        <translation>die Lösung enthält %1 nicht</translation>
    </message>
    <message>
        <source>&quot;use&quot; is PHASE = LESSON#EXERCISE, or PHASE = #EXERCISE for one on this page</source>
        <extracomment>lessons/course/pages/code_block.cpp</extracomment>
        <translation>&quot;use&quot; hat die Form PHASE = LEKTION#AUFGABE, oder PHASE = #AUFGABE für eine auf dieser Seite</translation>
    </message>
    <message>
        <source>this page locks or hides the code, so it cannot ask for any</source>
        <extracomment>lessons/course/pages/code_block.cpp</extracomment>
        <translation>diese Seite sperrt oder verbirgt den Code und kann deshalb keinen verlangen</translation>
    </message>
    <message>
        <source>It would be right if `%1` were 0, so that term is missing.</source>
        <extracomment>lessons/course/pages/code_marking.cpp</extracomment>
        <translation>Es wäre richtig, wenn `%1` 0 wäre: Dieser Term fehlt also.</translation>
    </message>
    <message>
        <source>It would be right if `%1` had the other sign, so look at the sign of that term.</source>
        <extracomment>lessons/course/pages/code_marking.cpp</extracomment>
        <translation>Es wäre richtig, wenn `%1` das andere Vorzeichen hätte: Sieh dir das Vorzeichen dieses Terms an.</translation>
    </message>
    <message>
        <source>It updates in place: it reads values that it has already changed, where it needs those from before.</source>
        <extracomment>lessons/course/pages/code_marking.cpp</extracomment>
        <translation>Es ändert an Ort und Stelle: Es liest Werte, die es schon geändert hat, wo es die alten braucht.</translation>
    </message>
    <message>
        <source>It reads only the values from before. This phase uses each new value as soon as it has it.</source>
        <extracomment>lessons/course/pages/code_marking.cpp</extracomment>
        <translation>Es liest nur die alten Werte. Diese Phase benutzt jeden neuen Wert, sobald sie ihn hat.</translation>
    </message>
    <message>
        <source>Your code has changed nothing yet.</source>
        <extracomment>lessons/course/pages/code_marking.cpp</extracomment>
        <translation>Dein Code hat noch nichts geändert.</translation>
    </message>
    <message>
        <source>Only the wall cells differ. The built-in phase ends by filling them.</source>
        <extracomment>lessons/course/pages/code_marking.cpp</extracomment>
        <translation>Nur die Wandzellen weichen ab. Die eingebaute Phase füllt sie am Ende.</translation>
    </message>
    <message>
        <source>Only the wall cells differ. The built-in phase leaves them alone.</source>
        <extracomment>lessons/course/pages/code_marking.cpp</extracomment>
        <translation>Nur die Wandzellen weichen ab. Die eingebaute Phase lässt sie in Ruhe.</translation>
    </message>
    <message>
        <source>It changes `%1`, which this phase leaves alone. Updating in place lets one element see a neighbour that has already moved on.</source>
        <extracomment>lessons/course/pages/code_marking.cpp</extracomment>
        <translation>Es ändert `%1`, das diese Phase in Ruhe lässt. Wer an Ort und Stelle ändert, lässt ein Element einen Nachbarn sehen, der schon weiter ist.</translation>
    </message>
    <message>
        <source>Every change has the right size and the wrong sign.</source>
        <extracomment>lessons/course/pages/code_marking.cpp</extracomment>
        <translation>Jede Änderung hat die richtige Größe und das falsche Vorzeichen.</translation>
    </message>
    <message>
        <source>Only the edges differ. See where your loop begins and ends, and what an element there takes for its neighbour.</source>
        <extracomment>lessons/course/pages/code_marking.cpp</extracomment>
        <translation>Nur die Ränder weichen ab. Sieh nach, wo deine Schleife beginnt und endet und was ein Element dort als Nachbarn nimmt.</translation>
    </message>
    <message>
        <source>That trial had %1.</source>
        <extracomment>lessons/course/pages/code_marking.cpp</extracomment>
        <translation>Dieser Versuch hatte %1.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>lessons/course/pages/code_marking.cpp</extracomment>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1 has no code exercise %2</source>
        <extracomment>lessons/course/pages/code_marking.cpp</extracomment>
        <translation>%1 hat keine Code-Aufgabe %2</translation>
    </message>
    <message>
        <source>The first to differ is `%1`: yours is `%2`, and the built-in phase gives `%3`.</source>
        <extracomment>lessons/course/pages/code_trial.cpp</extracomment>
        <translation>Als Erstes weicht `%1` ab: Bei dir ist es `%2`, die eingebaute Phase ergibt `%3`.</translation>
    </message>
    <message>
        <source>In all, %1 of %2 differ.</source>
        <extracomment>lessons/course/pages/code_trial.cpp</extracomment>
        <translation>Insgesamt weichen %1 von %2 ab.</translation>
    </message>
    <message>
        <source>its setup blows up within %1 frames</source>
        <extracomment>lessons/course/pages/code_trial.cpp</extracomment>
        <translation>ihr Aufbau explodiert innerhalb von %1 Frames</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has another %2 in it, which would be lost; name a new folder</source>
        <extracomment>lessons/course/take/project.cpp</extracomment>
        <translation>in &apos;%1&apos; liegt eine andere Datei %2, die verloren ginge; nenne einen neuen Ordner</translation>
    </message>
    <message>
        <source>cannot make the folder &apos;%1&apos;</source>
        <extracomment>lessons/course/take/project.cpp</extracomment>
        <translation>der Ordner &apos;%1&apos; lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>argument %1 must be a finite number</source>
        <extracomment>lessons/kit/reach.cpp</extracomment>
        <translation>Argument %1 muss eine endliche Zahl sein</translation>
    </message>
    <message>
        <source>argument %1 must be a whole number from %2 to %3, not %4</source>
        <extracomment>lessons/kit/reach.cpp</extracomment>
        <translation>Argument %1 muss eine ganze Zahl von %2 bis %3 sein, nicht %4</translation>
    </message>
    <message>
        <source>argument %1 must be a finite vector, as vec(x, y) makes</source>
        <extracomment>lessons/kit/reach.cpp</extracomment>
        <translation>Argument %1 muss ein endlicher Vektor sein, wie ihn vec(x, y) macht</translation>
    </message>
    <message>
        <source>argument %1 must be a grid</source>
        <extracomment>lessons/kit/reach.cpp</extracomment>
        <translation>Argument %1 muss ein Gitter sein</translation>
    </message>
    <message>
        <source>%1[%2] is out of range: that index is a whole number from 0 to %3</source>
        <extracomment>lessons/lua/lua_array.cpp</extracomment>
        <translation>%1[%2] liegt außerhalb: Dieser Index ist eine ganze Zahl von 0 bis %3</translation>
    </message>
    <message>
        <source>a grid takes two indices, as in %1[i][j]</source>
        <extracomment>lessons/lua/lua_array.cpp</extracomment>
        <translation>ein Gitter nimmt zwei Indizes, wie in %1[i][j]</translation>
    </message>
    <message>
        <source>%1 must be a vector, as vec(x, y) makes, and not: %2</source>
        <extracomment>lessons/lua/lua_array.cpp</extracomment>
        <translation>%1 muss ein Vektor sein, wie ihn vec(x, y) macht, und nicht: %2</translation>
    </message>
    <message>
        <source>%1 must be true or false, and not: %2</source>
        <extracomment>lessons/lua/lua_array.cpp</extracomment>
        <translation>%1 muss true oder false sein, und nicht: %2</translation>
    </message>
    <message>
        <source>%1 must be a number, and not: %2</source>
        <extracomment>lessons/lua/lua_array.cpp</extracomment>
        <translation>%1 muss eine Zahl sein, und nicht: %2</translation>
    </message>
    <message>
        <source>%1 can be read, but not changed</source>
        <extracomment>lessons/lua/lua_array.cpp</extracomment>
        <translation>%1 lässt sich lesen, aber nicht ändern</translation>
    </message>
    <message>
        <source>%1 has passed a million</source>
        <extracomment>lessons/lua/lua_array.cpp</extracomment>
        <translation>%1 hat eine Million überschritten</translation>
    </message>
    <message>
        <source>%1 is no number, as after a division by zero or the root of a negative</source>
        <extracomment>lessons/lua/lua_array.cpp</extracomment>
        <translation>%1 ist keine Zahl, wie nach einer Division durch null oder der Wurzel aus etwas Negativem</translation>
    </message>
    <message>
        <source>a vector has only .x and .y</source>
        <extracomment>lessons/lua/lua_vector.cpp</extracomment>
        <translation>ein Vektor hat nur .x und .y</translation>
    </message>
    <message>
        <source>a vector&apos;s .x and .y are numbers</source>
        <extracomment>lessons/lua/lua_vector.cpp</extracomment>
        <translation>.x und .y eines Vektors sind Zahlen</translation>
    </message>
    <message>
        <source>only a vector can be added to a vector, or taken from one</source>
        <extracomment>lessons/lua/lua_vector.cpp</extracomment>
        <translation>zu einem Vektor lässt sich nur ein Vektor addieren oder von ihm abziehen</translation>
    </message>
    <message>
        <source>a vector can be multiplied or divided only by a number; for two vectors there is dot(a, b)</source>
        <extracomment>lessons/lua/lua_vector.cpp</extracomment>
        <translation>ein Vektor lässt sich nur mit einer Zahl multiplizieren oder durch eine teilen; für zwei Vektoren gibt es dot(a, b)</translation>
    </message>
    <message>
        <source>With your code running, a number has passed a million.</source>
        <extracomment>lessons/lua/own_code.cpp</extracomment>
        <translation>Während dein Code lief, hat eine Zahl eine Million überschritten.</translation>
    </message>
    <message>
        <source>Your code</source>
        <extracomment>lessons/lua/own_code.cpp</extracomment>
        <translation>Dein Code</translation>
    </message>
    <message>
        <source>The phases that you have written in Lua.</source>
        <extracomment>lessons/lua/own_code.cpp</extracomment>
        <translation>Die Phasen, die du in Lua geschrieben hast.</translation>
    </message>
    <message>
        <source>How often this phase has already run in this frame.</source>
        <extracomment>lessons/lua/own_code.cpp</extracomment>
        <translation>Wie oft diese Phase in diesem Frame schon gelaufen ist.</translation>
    </message>
    <message>
        <source>How many frames have been worked out.</source>
        <extracomment>lessons/lua/own_code.cpp</extracomment>
        <translation>Wie viele Frames schon berechnet sind.</translation>
    </message>
    <message>
        <source>Lua&apos;s own: math.sqrt, math.sin, math.max, math.pi, and a math.random that rewinds.</source>
        <extracomment>lessons/lua/own_code.cpp</extracomment>
        <translation>Das von Lua: math.sqrt, math.sin, math.max, math.pi und ein math.random, das sich zurückspulen lässt.</translation>
    </message>
    <message>
        <source>%1 runs on the graphics card, so Lua cannot take its place</source>
        <extracomment>lessons/lua/own_code.cpp</extracomment>
        <translation>%1 läuft auf der Grafikkarte, Lua kann es also nicht ersetzen</translation>
    </message>
    <message>
        <source>the code for %1 stopped on line %2: %3</source>
        <extracomment>lessons/lua/own_code.cpp</extracomment>
        <translation>der Code für %1 blieb in Zeile %2 stehen: %3</translation>
    </message>
    <message>
        <source>this would replace a whole array; set one of it, as in %1</source>
        <extracomment>lessons/lua/round.cpp</extracomment>
        <translation>das würde ein ganzes Array ersetzen; setze eines seiner Elemente, wie in %1</translation>
    </message>
    <message>
        <source>fill in this blank</source>
        <extracomment>lessons/lua/round.cpp</extracomment>
        <translation>fülle diese Lücke aus</translation>
    </message>
    <message>
        <source>; a phase cannot reach that</source>
        <extracomment>lessons/lua/round.cpp</extracomment>
        <translation>; das liegt außerhalb der Reichweite einer Phase</translation>
    </message>
    <message>
        <source>; the nearest name in reach is %1</source>
        <extracomment>lessons/lua/round.cpp</extracomment>
        <translation>; der ähnlichste verfügbare Name ist %1</translation>
    </message>
    <message>
        <source>A vector. Vectors have .x and .y, add and subtract, and are scaled by * and /.</source>
        <extracomment>lessons/lua/round.cpp</extracomment>
        <translation>Ein Vektor. Vektoren haben .x und .y, lassen sich addieren und abziehen und mit * und / skalieren.</translation>
    </message>
    <message>
        <source>How long a vector is.</source>
        <extracomment>lessons/lua/round.cpp</extracomment>
        <translation>Wie lang ein Vektor ist.</translation>
    </message>
    <message>
        <source>The vector of length 1 that points the same way, or zero.</source>
        <extracomment>lessons/lua/round.cpp</extracomment>
        <translation>Der Vektor der Länge 1 in dieselbe Richtung, oder null.</translation>
    </message>
    <message>
        <source>The dot product of two vectors.</source>
        <extracomment>lessons/lua/round.cpp</extracomment>
        <translation>Das Skalarprodukt zweier Vektoren.</translation>
    </message>
    <message>
        <source>pairs needs keys that are numbers or texts</source>
        <extracomment>lessons/lua/sandbox.cpp</extracomment>
        <translation>pairs braucht Schlüssel, die Zahlen oder Texte sind</translation>
    </message>
    <message>
        <source>it raised an error</source>
        <extracomment>lessons/lua/sandbox.cpp</extracomment>
        <translation>er hat einen Fehler ausgelöst</translation>
    </message>
    <message>
        <source>it has spent its budget of %L1 instructions for one round; does a loop never end?</source>
        <extracomment>lessons/lua/sandbox.cpp</extracomment>
        <translation>er hat sein Budget von %L1 Anweisungen für eine Runde verbraucht; endet eine Schleife nie?</translation>
    </message>
    <message>
        <source>it has spent its budget of %1 MiB of memory</source>
        <extracomment>lessons/lua/sandbox.cpp</extracomment>
        <translation>er hat sein Budget von %1 MiB Speicher verbraucht</translation>
    </message>
    <message>
        <source>a text may have at most %L1 characters</source>
        <extracomment>lessons/lua/sandbox.cpp</extracomment>
        <translation>ein Text darf höchstens %L1 Zeichen haben</translation>
    </message>
    <message>
        <source>calls may be nested %1 deep, with %2 arguments each</source>
        <extracomment>lessons/lua/sandbox.cpp</extracomment>
        <translation>Aufrufe dürfen %1 Ebenen tief verschachtelt sein, mit je %2 Argumenten</translation>
    </message>
    <message>
        <source>it is longer than the limit of %L1 characters</source>
        <extracomment>lessons/course/pages/address.cpp</extracomment>
        <translation>er ist länger als die Grenze von %L1 Zeichen</translation>
    </message>
    <message>
        <source>the files could not be packed into one</source>
        <extracomment>lessons/course/input/archive.cpp</extracomment>
        <translation>die Dateien ließen sich nicht in eine packen</translation>
    </message>
    <message>
        <source>%1 lies outside this site&apos;s folder</source>
        <extracomment>lessons/course/pages/address.cpp</extracomment>
        <translation>%1 liegt außerhalb des Ordners dieser Website</translation>
    </message>
    <message>
        <source>it would run a rule without asking</source>
        <extracomment>lessons/course/pages/address.cpp</extracomment>
        <translation>er würde ungefragt eine Regel ausführen</translation>
    </message>
    <message>
        <source>it changes what the teacher&apos;s page has locked</source>
        <extracomment>lessons/course/pages/address.cpp</extracomment>
        <translation>er ändert, was die Seite der Lehrkraft gesperrt hat</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has several pages; name one, as in %2</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>&apos;%1&apos; hat mehrere Seiten; nenne eine, etwa %2</translation>
    </message>
    <message>
        <source>mark needs the reports, or a folder of them</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>mark braucht die Berichte oder einen Ordner mit ihnen</translation>
    </message>
    <message>
        <source>handout needs --out FILE.pdf</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>handout braucht --out DATEI.pdf</translation>
    </message>
    <message>
        <source>pack needs --out FILE.zip</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>pack braucht --out DATEI.zip</translation>
    </message>
    <message>
        <source>pack needs a folder of pages</source>
        <extracomment>app/cli/arguments.cpp</extracomment>
        <translation>pack braucht einen Ordner mit Seiten</translation>
    </message>
    <message>
        <source>note: %1 names no lesson, so it is no page of this course</source>
        <extracomment>app/cli/class_commands.cpp</extracomment>
        <translation>Hinweis: %1 nennt keine Lektion und ist daher keine Seite dieses Kurses</translation>
    </message>
    <message>
        <source>note: there is no display with OpenGL, so questions about pictures have only their words</source>
        <extracomment>app/cli/class_commands.cpp</extracomment>
        <translation>Hinweis: Es gibt keinen Bildschirm mit OpenGL, daher haben Fragen zu Bildern nur ihren Text</translation>
    </message>
    <message>
        <source>printing</source>
        <extracomment>app/cli/class_commands.cpp</extracomment>
        <translation>drucke</translation>
    </message>
    <message>
        <source>marking</source>
        <extracomment>app/cli/class_commands.cpp</extracomment>
        <translation>bewerte</translation>
    </message>
    <message>
        <source>not marked: %1: %2</source>
        <extracomment>app/cli/class_commands.cpp</extracomment>
        <translation>nicht bewertet: %1: %2</translation>
    </message>
    <message>
        <source>there was no report to mark</source>
        <extracomment>app/cli/class_commands.cpp</extracomment>
        <translation>es gab keinen Bericht zu bewerten</translation>
    </message>
    <message>
        <source>not every report could be marked</source>
        <extracomment>app/cli/class_commands.cpp</extracomment>
        <translation>nicht jeder Bericht ließ sich bewerten</translation>
    </message>
    <message>
        <source>This page was translated from English by a language model.</source>
        <extracomment>app/ui/panes/text/page_style.cpp</extracomment>
        <translation>Diese Seite wurde von einem Sprachmodell aus dem Englischen übersetzt.</translation>
    </message>
    <message>
        <source>This page has not been translated yet, so it is in English.</source>
        <extracomment>app/ui/panes/text/page_style.cpp</extracomment>
        <translation>Diese Seite ist noch nicht übersetzt und erscheint deshalb auf Englisch.</translation>
    </message>
    <message>
        <source>it names another file, which must be embedded as a PNG or JPEG instead</source>
        <extracomment>app/ui/panes/text/svg_file.cpp</extracomment>
        <translation>es nennt eine andere Datei, die stattdessen als PNG oder JPEG eingebettet sein muss</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 elements, or nests them over %2 deep</source>
        <extracomment>app/ui/panes/text/svg_file.cpp</extracomment>
        <translation>es hat mehr als die erlaubten %1 Elemente oder schachtelt sie tiefer als %2</translation>
    </message>
    <message>
        <source>Name:</source>
        <extracomment>app/ui/print/handout.cpp</extracomment>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Answers</source>
        <extracomment>app/ui/print/handout.cpp</extracomment>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>A free answer.</source>
        <extracomment>app/ui/print/handout.cpp</extracomment>
        <translation>Eine freie Antwort.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <extracomment>app/ui/print/printed_exercise.cpp</extracomment>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>Question %1</source>
        <extracomment>app/ui/print/printed_exercise.cpp</extracomment>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>Answer:</source>
        <extracomment>app/ui/print/printed_exercise.cpp</extracomment>
        <translation>Antwort:</translation>
    </message>
    <message>
        <source>Wave physics</source>
        <extracomment>lessons/chapters/catalog.cpp</extracomment>
        <translation>Wellenphysik</translation>
    </message>
    <message>
        <source>Resonance, harmonics and the double slit. It needs only Springs and the pool.</source>
        <extracomment>lessons/chapters/catalog.cpp</extracomment>
        <translation>Resonanz, Obertöne und der Doppelspalt. Du brauchst nur die Federn und das Becken.</translation>
    </message>
    <message>
        <source>p: a number that only a typed rule reads. A teacher&apos;s page can give it a slider.</source>
        <extracomment>lessons/chapters/springs/vocabulary.h</extracomment>
        <translation>p: eine Zahl, die nur eine eingetippte Regel liest. Die Seite einer Lehrkraft kann ihr einen Regler geben.</translation>
    </message>
    <message>
        <source>the hand&apos;s frequency</source>
        <extracomment>lessons/chapters/waves/drawing/modes.cpp</extracomment>
        <translation>die Frequenz der Hand</translation>
    </message>
    <message>
        <source>the modes, by frequency</source>
        <extracomment>lessons/chapters/waves/drawing/modes.cpp</extracomment>
        <translation>die Eigenschwingungen, nach Frequenz</translation>
    </message>
    <message>
        <source>the swing at each frequency</source>
        <extracomment>lessons/chapters/waves/drawing/resonance.cpp</extracomment>
        <translation>Ausschlag je Frequenz</translation>
    </message>
    <message>
        <source>the screen</source>
        <extracomment>lessons/chapters/waves/drawing/slits.cpp</extracomment>
        <translation>Schirm</translation>
    </message>
    <message>
        <source>at every point, the bracket is %1 · h</source>
        <extracomment>lessons/chapters/waves/figures/modes.cpp</extracomment>
        <translation>an jedem Punkt ist die Klammer %1 · h</translation>
    </message>
    <message>
        <source>it ends at the wall: a mode</source>
        <extracomment>lessons/chapters/waves/figures/modes.cpp</extracomment>
        <translation>er endet an der Wand: eine Eigenschwingung</translation>
    </message>
    <message>
        <source>it misses the wall</source>
        <extracomment>lessons/chapters/waves/figures/modes.cpp</extracomment>
        <translation>er verfehlt die Wand</translation>
    </message>
    <message>
        <source>the first modes</source>
        <extracomment>lessons/chapters/waves/figures/modes.cpp</extracomment>
        <translation>die ersten Anteile</translation>
    </message>
    <message>
        <source>Half-waves m</source>
        <extracomment>lessons/chapters/waves/figures/modes.cpp</extracomment>
        <translation>Halbwellen m</translation>
    </message>
    <message>
        <source>Modes</source>
        <extracomment>lessons/chapters/waves/figures/modes.cpp</extracomment>
        <translation>Moden</translation>
    </message>
    <message>
        <source>The pluck</source>
        <extracomment>lessons/chapters/waves/figures/modes.cpp</extracomment>
        <translation>Die Zupfstelle</translation>
    </message>
    <message>
        <source>k − ω², in step with the height</source>
        <extracomment>lessons/chapters/waves/figures/resonance.cpp</extracomment>
        <translation>k − ω², im Takt der Höhe</translation>
    </message>
    <message>
        <source>f·ω, in step with the velocity</source>
        <extracomment>lessons/chapters/waves/figures/resonance.cpp</extracomment>
        <translation>f·ω, im Takt der Geschwindigkeit</translation>
    </message>
    <message>
        <source>a push of %1 keeps up a swing of 1</source>
        <extracomment>lessons/chapters/waves/figures/resonance.cpp</extracomment>
        <translation>ein Schub von %1 hält den Ausschlag 1</translation>
    </message>
    <message>
        <source>and is %1° ahead of it</source>
        <extracomment>lessons/chapters/waves/figures/resonance.cpp</extracomment>
        <translation>und ist ihm um %1° voraus</translation>
    </message>
    <message>
        <source>swing</source>
        <extracomment>lessons/chapters/waves/figures/resonance.cpp</extracomment>
        <translation>Ausschlag</translation>
    </message>
    <message>
        <source>frequency</source>
        <extracomment>lessons/chapters/waves/figures/resonance.cpp</extracomment>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>lag</source>
        <extracomment>lessons/chapters/waves/figures/resonance.cpp</extracomment>
        <translation>Verspätung</translation>
    </message>
    <message>
        <source>half a cycle</source>
        <extracomment>lessons/chapters/waves/figures/resonance.cpp</extracomment>
        <translation>eine halbe Periode</translation>
    </message>
    <message>
        <source>Frequency ω</source>
        <extracomment>lessons/chapters/waves/figures/resonance.cpp</extracomment>
        <translation>Frequenz ω</translation>
    </message>
    <message>
        <source>what arrives</source>
        <extracomment>lessons/chapters/waves/figures/slits.cpp</extracomment>
        <translation>was ankommt</translation>
    </message>
    <message>
        <source>to a far place</source>
        <extracomment>lessons/chapters/waves/figures/slits.cpp</extracomment>
        <translation>zu einem fernen Ort</translation>
    </message>
    <message>
        <source>The place</source>
        <extracomment>lessons/chapters/games/figures/ocean.cpp</extracomment>
        <translation>Der Ort</translation>
    </message>
    <message>
        <source>A string is a row of lone oscillators, each with a note of its own.</source>
        <extracomment>lessons/chapters/waves/modes.cpp</extracomment>
        <translation>Eine Saite ist eine Reihe einzelner Oszillatoren, jeder mit seinem eigenen Ton.</translation>
    </message>
    <message>
        <source>Click to pluck  ·  Shift-click to plot a point</source>
        <extracomment>lessons/chapters/waves/modes.cpp</extracomment>
        <translation>Klick zupft  ·  Umschalt-Klick wählt einen Punkt</translation>
    </message>
    <message>
        <source>Mode 1</source>
        <extracomment>lessons/chapters/waves/modes.cpp</extracomment>
        <translation>Mode 1</translation>
    </message>
    <message>
        <source>Mode 2</source>
        <extracomment>lessons/chapters/waves/modes.cpp</extracomment>
        <translation>Mode 2</translation>
    </message>
    <message>
        <source>Mode 3</source>
        <extracomment>lessons/chapters/waves/modes.cpp</extracomment>
        <translation>Mode 3</translation>
    </message>
    <message>
        <source>Let go</source>
        <extracomment>lessons/chapters/waves/modes.cpp</extracomment>
        <translation>Loslassen</translation>
    </message>
    <message>
        <source>a still hand</source>
        <extracomment>lessons/chapters/waves/modes.cpp</extracomment>
        <translation>eine ruhige Hand</translation>
    </message>
    <message>
        <source>Height along the cord</source>
        <extracomment>lessons/chapters/waves/modes.cpp</extracomment>
        <translation>Höhe entlang der Schnur</translation>
    </message>
    <message>
        <source>period of mode m</source>
        <extracomment>lessons/chapters/waves/modes.cpp</extracomment>
        <translation>Periode der Mode m</translation>
    </message>
    <message>
        <source>Drive</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>How far the hand moves up and down.</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>Wie weit sich die Hand auf und ab bewegt.</translation>
    </message>
    <message>
        <source>c: how tight the cord is. Waves travel at √c.</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>c: wie straff die Schnur ist. Wellen laufen mit √c.</translation>
    </message>
    <message>
        <source>How many points there are between the hand and the wall.</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>Wie viele Punkte zwischen Hand und Wand liegen.</translation>
    </message>
    <message>
        <source>How the cord lies in frame 0.</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>Wie die Schnur in Frame 0 liegt.</translation>
    </message>
    <message>
        <source>Plucked</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>Gezupft</translation>
    </message>
    <message>
        <source>One mode</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>Eine Mode</translation>
    </message>
    <message>
        <source>A bunch of waves</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>Ein Wellenbündel</translation>
    </message>
    <message>
        <source>Its mode</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>Ihre Mode</translation>
    </message>
    <message>
        <source>m: the mode that the first shape has, or that its waves are like. A cord is plucked at 1/m of its length.</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>m: die Eigenschwingung (Mode), die die erste Form hat oder der ihre Wellen gleichen. Gezupft wird bei 1/m der Länge.</translation>
    </message>
    <message>
        <source>How high the first shape is.</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>Wie hoch die erste Form ist.</translation>
    </message>
    <message>
        <source>hand</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>Hand</translation>
    </message>
    <message>
        <source>the drive&apos;s angle</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>Winkel des Antriebs</translation>
    </message>
    <message>
        <source>mode 1</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>Mode 1</translation>
    </message>
    <message>
        <source>mode 2</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>Mode 2</translation>
    </message>
    <message>
        <source>mode 3</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>Mode 3</translation>
    </message>
    <message>
        <source>centre of the energy</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>Schwerpunkt der Energie</translation>
    </message>
    <message>
        <source>4c + 2f</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>4c + 2f</translation>
    </message>
    <message>
        <source>The stiffest mode, a zigzag, has passed the limit of 4.</source>
        <extracomment>lessons/chapters/waves/modes_vocabulary.h</extracomment>
        <translation>Die steifste Eigenschwingung, ein Zickzack, hat die Grenze von 4 überschritten.</translation>
    </message>
    <message>
        <source>The point&apos;s height.</source>
        <extracomment>lessons/chapters/waves/reach.cpp</extracomment>
        <translation>Die Höhe des Punkts.</translation>
    </message>
    <message>
        <source>How far it rises in a frame.</source>
        <extracomment>lessons/chapters/waves/reach.cpp</extracomment>
        <translation>Wie weit er in einem Frame steigt.</translation>
    </message>
    <message>
        <source>What its speed gains in a frame.</source>
        <extracomment>lessons/chapters/waves/reach.cpp</extracomment>
        <translation>Was seine Geschwindigkeit in einem Frame gewinnt.</translation>
    </message>
    <message>
        <source>How far the drive has turned, in radians.</source>
        <extracomment>lessons/chapters/waves/reach.cpp</extracomment>
        <translation>Wie weit sich der Antrieb gedreht hat, im Bogenmaß.</translation>
    </message>
    <message>
        <source>The height in column i and row j, both from 1.</source>
        <extracomment>lessons/chapters/waves/reach.cpp</extracomment>
        <translation>Die Höhe in Spalte i und Zeile j, beide ab 1.</translation>
    </message>
    <message>
        <source>How far each cell rises in a frame.</source>
        <extracomment>lessons/chapters/waves/reach.cpp</extracomment>
        <translation>Wie weit jede Zelle in einem Frame steigt.</translation>
    </message>
    <message>
        <source>The average of the height squared.</source>
        <extracomment>lessons/chapters/waves/reach.cpp</extracomment>
        <translation>Der Mittelwert des Höhenquadrats.</translation>
    </message>
    <message>
        <source>1 in open water, less on the beach, and 0 in a wall.</source>
        <extracomment>lessons/chapters/waves/reach.cpp</extracomment>
        <translation>1 im offenen Wasser, weniger am Strand und 0 in einer Wand.</translation>
    </message>
    <message>
        <source>How many columns of cells there are.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie viele Spalten von Zellen es gibt.</translation>
    </message>
    <message>
        <source>How many rows of cells there are.</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Wie viele Zeilen von Zellen es gibt.</translation>
    </message>
    <message>
        <source>Small pushes in the right rhythm make a huge swing.</source>
        <extracomment>lessons/chapters/waves/resonance.cpp</extracomment>
        <translation>Kleine Schübe im richtigen Takt geben einen riesigen Ausschlag.</translation>
    </message>
    <message>
        <source>Move the Frequency slider slowly  ·  Click to kick</source>
        <extracomment>lessons/chapters/waves/resonance.cpp</extracomment>
        <translation>Bewege den Regler Frequenz langsam  ·  Klick stößt an</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>lessons/chapters/waves/resonance.cpp</extracomment>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>In tune</source>
        <extracomment>lessons/chapters/waves/resonance.cpp</extracomment>
        <translation>Im Takt</translation>
    </message>
    <message>
        <source>Height against push</source>
        <extracomment>lessons/chapters/waves/resonance.cpp</extracomment>
        <translation>Höhe über Schub</translation>
    </message>
    <message>
        <source>steady amplitude</source>
        <extracomment>lessons/chapters/waves/resonance.cpp</extracomment>
        <translation>stetige Amplitude</translation>
    </message>
    <message>
        <source>steady lag</source>
        <extracomment>lessons/chapters/waves/resonance.cpp</extracomment>
        <translation>stetige Phasenverschiebung</translation>
    </message>
    <message>
        <source>ω: the angle by which the drive turns in a frame. A whole cycle is 2π.</source>
        <extracomment>lessons/chapters/waves/resonance_vocabulary.h</extracomment>
        <translation>ω: der Winkel, um den sich der Antrieb in einem Frame dreht. Eine ganze Periode ist 2π.</translation>
    </message>
    <message>
        <source>D: the strongest push.</source>
        <extracomment>lessons/chapters/waves/resonance_vocabulary.h</extracomment>
        <translation>D: der stärkste Schub.</translation>
    </message>
    <message>
        <source>f: the share of its speed that the point loses each frame.</source>
        <extracomment>lessons/chapters/waves/resonance_vocabulary.h</extracomment>
        <translation>f: der Anteil seiner Geschwindigkeit, den der Punkt in jedem Frame verliert.</translation>
    </message>
    <message>
        <source>Where the point stands in frame 0.</source>
        <extracomment>lessons/chapters/waves/resonance_vocabulary.h</extracomment>
        <translation>Wo der Punkt in Frame 0 steht.</translation>
    </message>
    <message>
        <source>Show the formula</source>
        <extracomment>lessons/chapters/waves/resonance_vocabulary.h</extracomment>
        <translation>Formel zeigen</translation>
    </message>
    <message>
        <source>Draws the steady swing that the formula gives for each frequency.</source>
        <extracomment>lessons/chapters/waves/resonance_vocabulary.h</extracomment>
        <translation>Zeichnet den stetigen Ausschlag, den die Formel für jede Frequenz ergibt.</translation>
    </message>
    <message>
        <source>swing of the last cycle</source>
        <extracomment>lessons/chapters/waves/resonance_vocabulary.h</extracomment>
        <translation>letzter Ausschlag</translation>
    </message>
    <message>
        <source>push × speed</source>
        <extracomment>lessons/chapters/waves/resonance_vocabulary.h</extracomment>
        <translation>Schub × Geschwindigkeit</translation>
    </message>
    <message>
        <source>k + 2f</source>
        <extracomment>lessons/chapters/waves/resonance_vocabulary.h</extracomment>
        <translation>k + 2f</translation>
    </message>
    <message>
        <source>The spring is too stiff for the step: k + 2f has passed 4.</source>
        <extracomment>lessons/chapters/waves/resonance_vocabulary.h</extracomment>
        <translation>Die Feder ist zu steif für den Schritt: k + 2f hat 4 überschritten.</translation>
    </message>
    <message>
        <source>The pushes kept adding energy, with too little friction to take it away.</source>
        <extracomment>lessons/chapters/waves/resonance_vocabulary.h</extracomment>
        <translation>Die Schübe brachten immer mehr Energie, und die Reibung nahm zu wenig weg.</translation>
    </message>
    <message>
        <source>Open a second slit, and some places get less.</source>
        <extracomment>lessons/chapters/waves/slits.cpp</extracomment>
        <translation>Öffne einen zweiten Spalt, und an manchen Stellen kommt weniger an.</translation>
    </message>
    <message>
        <source>Drag to build a wall  ·  Shift-click to measure</source>
        <extracomment>lessons/chapters/waves/slits.cpp</extracomment>
        <translation>Ziehen baut eine Wand  ·  Umschalt-Klick misst</translation>
    </message>
    <message>
        <source>Two slits</source>
        <extracomment>lessons/chapters/waves/slits.cpp</extracomment>
        <translation>Zwei Spalte</translation>
    </message>
    <message>
        <source>One slit</source>
        <extracomment>lessons/chapters/waves/slits.cpp</extracomment>
        <translation>Ein Spalt</translation>
    </message>
    <message>
        <source>A wide slit</source>
        <extracomment>lessons/chapters/waves/slits.cpp</extracomment>
        <translation>Breiter Spalt</translation>
    </message>
    <message>
        <source>No barrier</source>
        <extracomment>lessons/chapters/waves/slits.cpp</extracomment>
        <translation>Keine Wand</translation>
    </message>
    <message>
        <source>one slit</source>
        <extracomment>lessons/chapters/waves/slits.cpp</extracomment>
        <translation>ein Spalt</translation>
    </message>
    <message>
        <source>Intensity on the screen</source>
        <extracomment>lessons/chapters/waves/slits.cpp</extracomment>
        <translation>Intensität am Schirm</translation>
    </message>
    <message>
        <source>cells from the middle</source>
        <extracomment>lessons/chapters/waves/slits.cpp</extracomment>
        <translation>Zellen ab der Mitte</translation>
    </message>
    <message>
        <source>first fringe, by Young</source>
        <extracomment>lessons/chapters/waves/slits.cpp</extracomment>
        <translation>erster Streifen, nach Young</translation>
    </message>
    <message>
        <source>first fringe, exactly</source>
        <extracomment>lessons/chapters/waves/slits.cpp</extracomment>
        <translation>erster Streifen, genau</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>Wellenlänge</translation>
    </message>
    <message>
        <source>λ: how many cells lie between the paddle&apos;s crests.</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>λ: wie viele Zellen zwischen den Wellenbergen des Paddels liegen.</translation>
    </message>
    <message>
        <source>Slits</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>What stands in the waves&apos; way.</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Was den Wellen im Weg steht.</translation>
    </message>
    <message>
        <source>Separation</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>d: how many cells lie between the middles of the two slits.</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>d: wie viele Zellen zwischen den Mitten der beiden Spalte liegen.</translation>
    </message>
    <message>
        <source>Slit&apos;s width</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Spaltbreite</translation>
    </message>
    <message>
        <source>How many cells wide each slit is.</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Wie viele Zellen jeder Spalt breit ist.</translation>
    </message>
    <message>
        <source>L: how many cells the screen stands beyond the barrier.</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>L: wie viele Zellen der Schirm hinter der Wand steht.</translation>
    </message>
    <message>
        <source>How high the paddle&apos;s waves are.</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Wie hoch die Wellen des Paddels sind.</translation>
    </message>
    <message>
        <source>c: how hard neighbours pull. Waves travel at √c.</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>c: wie stark Nachbarn ziehen. Wellen laufen mit √c.</translation>
    </message>
    <message>
        <source>How greedily the rim swallows waves. At 0 it is a hard wall.</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Wie gierig der Rand Wellen schluckt. Bei 0 ist er eine harte Wand.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Over about how many frames the intensity is averaged.</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Über etwa wie viele Frames die Intensität gemittelt wird.</translation>
    </message>
    <message>
        <source>What a drag in the tank does.</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Was Ziehen in der Wanne bewirkt.</translation>
    </message>
    <message>
        <source>Builds</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Baut</translation>
    </message>
    <message>
        <source>Erases</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Radiert</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>The water as it is now, or its intensity.</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Das Wasser, wie es gerade ist, oder seine Intensität.</translation>
    </message>
    <message>
        <source>Waves</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Intensity</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>Rulers</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Lineale</translation>
    </message>
    <message>
        <source>Measures the way from each slit to the plotted cell, in wavelengths.</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Misst den Weg von jedem Spalt zur gewählten Zelle, in Wellenlängen.</translation>
    </message>
    <message>
        <source>Plotted cell</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Gewählte Zelle</translation>
    </message>
    <message>
        <source>The cell whose sideways speed is plotted. Shift-click in the view to choose it.</source>
        <extracomment>lessons/chapters/games/wake_vocabulary.h</extracomment>
        <translation>Die Zelle, deren Quergeschwindigkeit aufgetragen wird. Wähle sie mit Umschalt-Klick in der Ansicht.</translation>
    </message>
    <message>
        <source>The cell whose height is plotted. Shift-click in the view to choose it.</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Die Zelle, deren Höhe aufgetragen wird. Wähle sie mit Umschalt-Klick in der Ansicht.</translation>
    </message>
    <message>
        <source>intensity</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>path difference</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Wegunterschied</translation>
    </message>
    <message>
        <source>place of the first fringe</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Ort des ersten Streifens</translation>
    </message>
    <message>
        <source>cell %1, %2</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Zelle %1, %2</translation>
    </message>
    <message>
        <source>16c/3</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>16c/3</translation>
    </message>
    <message>
        <source>The stiffest mode, a checkerboard, has passed the limit of 4.</source>
        <extracomment>lessons/chapters/waves/slits_vocabulary.h</extracomment>
        <translation>Die steifste Eigenschwingung, ein Schachbrett, hat die Grenze von 4 überschritten.</translation>
    </message>
    <message>
        <source>%1: the answer is %2</source>
        <extracomment>lessons/course/check/page_check.cpp</extracomment>
        <translation>%1: die Antwort ist %2</translation>
    </message>
    <message>
        <source>it is not a zip file, or it is damaged or cut short</source>
        <extracomment>lessons/course/input/archive.cpp</extracomment>
        <translation>es ist keine Zip-Datei, oder sie ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <extracomment>lessons/course/input/archive.cpp</extracomment>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 files</source>
        <extracomment>lessons/course/input/archive.cpp</extracomment>
        <translation>es enthält mehr als die erlaubten %1 Dateien</translation>
    </message>
    <message>
        <source>%1 lies outside it</source>
        <extracomment>lessons/course/input/archive.cpp</extracomment>
        <translation>%1 liegt außerhalb</translation>
    </message>
    <message>
        <source>it needs a password</source>
        <extracomment>lessons/course/input/archive.cpp</extracomment>
        <translation>es verlangt ein Passwort</translation>
    </message>
    <message>
        <source>it is no report of Spindrift&apos;s, or it is cut short</source>
        <extracomment>lessons/course/marks/handed_in.cpp</extracomment>
        <translation>es ist kein Bericht von Spindrift, oder er ist abgeschnitten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than the limit of %2 files</source>
        <extracomment>lessons/course/marks/mark_sheet.cpp</extracomment>
        <translation>&apos;%1&apos; hat mehr als die erlaubten %2 Dateien</translation>
    </message>
    <message>
        <source>it is of another page, %1</source>
        <extracomment>lessons/course/marks/mark_sheet.cpp</extracomment>
        <translation>er gehört zu einer anderen Seite, %1</translation>
    </message>
    <message>
        <source>this comment is never closed by %%</source>
        <extracomment>lessons/course/pages/dialects.cpp</extracomment>
        <translation>dieser Kommentar wird nie mit %% geschlossen</translation>
    </message>
    <message>
        <source>%1 would be shown as it is typed; put mathematics between $ and $, or $$ and $$</source>
        <extracomment>lessons/course/pages/dialects.cpp</extracomment>
        <translation>%1 würde so angezeigt, wie es getippt ist; setze Mathematik zwischen $ und $ oder $$ und $$</translation>
    </message>
    <message>
        <source>a block of %1 cannot be drawn here; save it as a picture</source>
        <extracomment>lessons/course/pages/dialects.cpp</extracomment>
        <translation>ein Block mit %1 lässt sich hier nicht zeichnen; speichere ihn als Bild</translation>
    </message>
    <message>
        <source>one page cannot be shown within another; link to it with [[%1]]</source>
        <extracomment>lessons/course/pages/dialects.cpp</extracomment>
        <translation>eine Seite lässt sich nicht in einer anderen zeigen; verlinke sie mit [[%1]]</translation>
    </message>
    <message>
        <source>another choice has these words</source>
        <extracomment>lessons/course/pages/exercise_block.cpp</extracomment>
        <translation>eine andere Antwort hat denselben Text</translation>
    </message>
    <message>
        <source>a question needs at least two choices</source>
        <extracomment>lessons/course/pages/exercise_block.cpp</extracomment>
        <translation>eine Frage braucht mindestens zwei Antworten zur Wahl</translation>
    </message>
    <message>
        <source>the answer is one choice: its words, its letter or its number</source>
        <extracomment>lessons/course/pages/exercise_block.cpp</extracomment>
        <translation>die Lösung ist genau eine der Antworten: ihr Text, ihr Buchstabe oder ihre Nummer</translation>
    </message>
    <message>
        <source>an exercise has from 0 to 1000 points</source>
        <extracomment>lessons/course/pages/exercise_block.cpp</extracomment>
        <translation>eine Aufgabe hat 0 bis 1000 Punkte</translation>
    </message>
    <message>
        <source>only the kinds number and choice are given an answer; for the others, the model is run</source>
        <extracomment>lessons/course/pages/exercise_block.cpp</extracomment>
        <translation>nur den Arten number und choice wird eine Lösung mitgegeben; bei den anderen läuft das Modell</translation>
    </message>
    <message>
        <source>this lesson has no rule to type, so no slider for one</source>
        <extracomment>lessons/course/pages/front_matter.cpp</extracomment>
        <translation>diese Lektion hat keine Regel zum Eintippen, also auch keinen Regler dafür</translation>
    </message>
    <message>
        <source>a slider is LABEL, FROM to TO, such as: Driving frequency, 0.01 to 0.2</source>
        <extracomment>lessons/course/pages/front_matter.cpp</extracomment>
        <translation>ein Regler ist NAME, VON bis BIS, etwa: Erregerfrequenz, 0,01 bis 0,2</translation>
    </message>
    <message>
        <source>a slider&apos;s range must rise</source>
        <extracomment>lessons/course/pages/front_matter.cpp</extracomment>
        <translation>der Bereich eines Reglers muss ansteigen</translation>
    </message>
    <message>
        <source>a page may have one slider of its own</source>
        <extracomment>lessons/course/pages/front_matter.cpp</extracomment>
        <translation>eine Seite darf einen eigenen Regler haben</translation>
    </message>
    <message>
        <source>%1 is not a PNG, JPEG, GIF or SVG picture</source>
        <extracomment>lessons/course/pages/link_target.cpp</extracomment>
        <translation>%1 ist kein PNG-, JPEG-, GIF- oder SVG-Bild</translation>
    </message>
    <message>
        <source>an equation may have at most %1 characters</source>
        <extracomment>lessons/course/pages/typesetter.cpp</extracomment>
        <translation>eine Gleichung darf höchstens %1 Zeichen haben</translation>
    </message>
    <message>
        <source>the equation %1 cannot be typeset: %2</source>
        <extracomment>lessons/course/pages/typesetter.cpp</extracomment>
        <translation>die Gleichung %1 lässt sich nicht setzen: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than the limit of %2 pages</source>
        <extracomment>lessons/course/pages/unit.cpp</extracomment>
        <translation>&apos;%1&apos; hat mehr als die erlaubten %2 Seiten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds no page: none of its .md files names a lesson</source>
        <extracomment>lessons/course/pages/unit.cpp</extracomment>
        <translation>&apos;%1&apos; enthält keine Seite: Keine der .md-Dateien nennt eine Lektion</translation>
    </message>
    <message>
        <source>a pack may hold at most %1 files and %2 MiB</source>
        <extracomment>lessons/course/pages/unit.cpp</extracomment>
        <translation>ein Paket darf höchstens %1 Dateien und %2 MiB enthalten</translation>
    </message>
    <message>
        <source>Close the lab</source>
        <extracomment>app/ui/panes/lab/lab_pane.cpp</extracomment>
        <translation>Labor schließen</translation>
    </message>
    <message>
        <source>pluck</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>zupfen</translation>
    </message>
    <message>
        <source>wall</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Wand</translation>
    </message>
    <message>
        <source>erase</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>radieren</translation>
    </message>
    <message>
        <source>drop</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Tropfen</translation>
    </message>
    <message>
        <source>Water in games</source>
        <extracomment>lessons/chapters/catalog.cpp</extracomment>
        <translation>Wasser in Spielen</translation>
    </message>
    <message>
        <source>An ocean, a shore, a wake and a splash, and the loop that runs them.</source>
        <extracomment>lessons/chapters/catalog.cpp</extracomment>
        <translation>Ein Ozean, eine Küste, ein Nachlauf und ein Schwall, und die Schleife, die sie antreibt.</translation>
    </message>
    <message>
        <source>its clock: %1 s</source>
        <extracomment>lessons/chapters/games/drawing/loop.cpp</extracomment>
        <translation>seine Uhr: %1 s</translation>
    </message>
    <message>
        <source>a tick for each picture, a dot for each fixed step</source>
        <extracomment>lessons/chapters/games/drawing/loop.cpp</extracomment>
        <translation>ein Strich je Bild, ein Punkt je festem Schritt</translation>
    </message>
    <message>
        <source>delta time (blown up: %1)</source>
        <extracomment>lessons/chapters/games/drawing/loop.cpp</extracomment>
        <translation>Delta-Zeit (explodiert: %1)</translation>
    </message>
    <message>
        <source>delta time</source>
        <extracomment>lessons/chapters/games/drawing/loop.cpp</extracomment>
        <translation>Delta-Zeit</translation>
    </message>
    <message>
        <source>a fixed step</source>
        <extracomment>lessons/chapters/games/drawing/loop.cpp</extracomment>
        <translation>ein fester Schritt</translation>
    </message>
    <message>
        <source>a step for each picture</source>
        <extracomment>lessons/chapters/games/drawing/loop.cpp</extracomment>
        <translation>ein Schritt je Bild</translation>
    </message>
    <message>
        <source>the waves</source>
        <extracomment>lessons/chapters/games/drawing/ocean.cpp</extracomment>
        <translation>die Wellen</translation>
    </message>
    <message>
        <source>dots: Ritter&apos;s formula</source>
        <extracomment>lessons/chapters/games/drawing/shore.cpp</extracomment>
        <translation>Punkte: Ritters Formel</translation>
    </message>
    <message>
        <source>the particles</source>
        <extracomment>lessons/chapters/games/figures/flip.cpp</extracomment>
        <translation>die Teilchen</translation>
    </message>
    <message>
        <source>the grid</source>
        <extracomment>lessons/chapters/games/figures/flip.cpp</extracomment>
        <translation>das Gitter</translation>
    </message>
    <message>
        <source>FLIP&apos;s share</source>
        <extracomment>lessons/chapters/games/figures/flip.cpp</extracomment>
        <translation>Anteil von FLIP</translation>
    </message>
    <message>
        <source>lift</source>
        <extracomment>lessons/chapters/games/figures/floating.cpp</extracomment>
        <translation>Auftrieb</translation>
    </message>
    <message>
        <source>in balance</source>
        <extracomment>lessons/chapters/games/figures/floating.cpp</extracomment>
        <translation>im Gleichgewicht</translation>
    </message>
    <message>
        <source>it is turned back</source>
        <extracomment>lessons/chapters/games/figures/floating.cpp</extracomment>
        <translation>sie wird zurückgedreht</translation>
    </message>
    <message>
        <source>it is turned further</source>
        <extracomment>lessons/chapters/games/figures/floating.cpp</extracomment>
        <translation>sie wird weitergedreht</translation>
    </message>
    <message>
        <source>Width</source>
        <extracomment>lessons/chapters/games/figures/floating.cpp</extracomment>
        <translation>Breite</translation>
    </message>
    <message>
        <source>wavelength, to 100 m</source>
        <extracomment>lessons/chapters/games/figures/gerstner.cpp</extracomment>
        <translation>Wellenlänge, bis 100 m</translation>
    </message>
    <message>
        <source>speed of the crests</source>
        <extracomment>lessons/chapters/games/figures/gerstner.cpp</extracomment>
        <translation>Tempo der Berge</translation>
    </message>
    <message>
        <source>Steepness</source>
        <extracomment>lessons/chapters/games/figures/gerstner.cpp</extracomment>
        <translation>Steilheit</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>lessons/chapters/games/figures/gerstner.cpp</extracomment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <extracomment>lessons/chapters/games/figures/loop.cpp</extracomment>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>whole steps: %1</source>
        <extracomment>lessons/chapters/games/figures/loop.cpp</extracomment>
        <translation>ganze Schritte: %1</translation>
    </message>
    <message>
        <source>left over: %1 ms, so α = %2</source>
        <extracomment>lessons/chapters/games/figures/loop.cpp</extracomment>
        <translation>übrig: %1 ms, also α = %2</translation>
    </message>
    <message>
        <source>Step, in ms</source>
        <extracomment>lessons/chapters/games/figures/loop.cpp</extracomment>
        <translation>Schritt, in ms</translation>
    </message>
    <message>
        <source>The time that is owed</source>
        <extracomment>lessons/chapters/games/figures/loop.cpp</extracomment>
        <translation>Die geschuldete Zeit</translation>
    </message>
    <message>
        <source>wavelength, to 250 m</source>
        <extracomment>lessons/chapters/games/figures/ocean.cpp</extracomment>
        <translation>Wellenlänge, bis 250 m</translation>
    </message>
    <message>
        <source>share of the variance</source>
        <extracomment>lessons/chapters/games/figures/ocean.cpp</extracomment>
        <translation>Anteil der Varianz</translation>
    </message>
    <message>
        <source>waves of %1 m</source>
        <extracomment>lessons/chapters/games/figures/ocean.cpp</extracomment>
        <translation>Wellen von %1 m</translation>
    </message>
    <message>
        <source>even</source>
        <extracomment>lessons/chapters/games/figures/ocean.cpp</extracomment>
        <translation>gerade</translation>
    </message>
    <message>
        <source>odd</source>
        <extracomment>lessons/chapters/games/figures/ocean.cpp</extracomment>
        <translation>ungerade</translation>
    </message>
    <message>
        <source>sill</source>
        <extracomment>lessons/chapters/games/figures/shore.cpp</extracomment>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>the depth that flows: %1</source>
        <extracomment>lessons/chapters/games/figures/shore.cpp</extracomment>
        <translation>die Tiefe, die fließt: %1</translation>
    </message>
    <message>
        <source>The left level</source>
        <extracomment>lessons/chapters/games/figures/shore.cpp</extracomment>
        <translation>Der linke Pegel</translation>
    </message>
    <message>
        <source>The right bed</source>
        <extracomment>lessons/chapters/games/figures/shore.cpp</extracomment>
        <translation>Der rechte Grund</translation>
    </message>
    <message>
        <source>held at 0</source>
        <extracomment>lessons/chapters/games/figures/wake.cpp</extracomment>
        <translation>auf 0 gehalten</translation>
    </message>
    <message>
        <source>The rock</source>
        <extracomment>lessons/chapters/games/figures/wake.cpp</extracomment>
        <translation>Der Fels</translation>
    </message>
    <message>
        <source>Particles carry the water, a grid holds it up, and it splashes.</source>
        <extracomment>lessons/chapters/games/flip.cpp</extracomment>
        <translation>Teilchen tragen das Wasser, ein Gitter stützt es, und es spritzt.</translation>
    </message>
    <message>
        <source>Drag to stir  ·  Shift-click to follow a particle</source>
        <extracomment>lessons/chapters/games/flip.cpp</extracomment>
        <translation>Ziehen rührt  ·  Umschalt-Klick folgt einem Teilchen</translation>
    </message>
    <message>
        <source>A column</source>
        <extracomment>lessons/chapters/games/flip.cpp</extracomment>
        <translation>Eine Säule</translation>
    </message>
    <message>
        <source>A drop</source>
        <extracomment>lessons/chapters/games/flip.cpp</extracomment>
        <translation>Ein Tropfen</translation>
    </message>
    <message>
        <source>Surf</source>
        <extracomment>lessons/chapters/games/flip.cpp</extracomment>
        <translation>Brandung</translation>
    </message>
    <message>
        <source>PIC</source>
        <extracomment>lessons/chapters/games/flip.cpp</extracomment>
        <translation>PIC</translation>
    </message>
    <message>
        <source>Filling</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>What lies there in frame 0.</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Was in Frame 0 dort liegt.</translation>
    </message>
    <message>
        <source>g: what a falling body&apos;s speed gains in a frame.</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>g: was ein fallender Körper in einem Frame an Tempo gewinnt.</translation>
    </message>
    <message>
        <source>At 0 a particle takes the grid&apos;s velocity. At 1 it takes only the grid&apos;s change.</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Bei 0 übernimmt ein Teilchen die Geschwindigkeit des Gitters, bei 1 nur dessen Änderung.</translation>
    </message>
    <message>
        <source>How firmly a crowded cell is made to swell.</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Wie stark eine überfüllte Zelle zum Ausdehnen gebracht wird.</translation>
    </message>
    <message>
        <source>Separate</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Nudges particles apart that have come too close.</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Schiebt Teilchen auseinander, die sich zu nahe gekommen sind.</translation>
    </message>
    <message>
        <source>How often the pressure is relaxed in a frame.</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Wie oft der Druck in einem Frame relaxiert wird.</translation>
    </message>
    <message>
        <source>Rocking</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Schaukeln</translation>
    </message>
    <message>
        <source>By how many degrees gravity swings to and fro.</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Um wie viel Grad die Schwerkraft hin und her schwingt.</translation>
    </message>
    <message>
        <source>The water, what it is made of, or what holds it up.</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Das Wasser, woraus es besteht, oder was es stützt.</translation>
    </message>
    <message>
        <source>Plotted particle</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Teilchen im Diagramm</translation>
    </message>
    <message>
        <source>The particle whose height is plotted. Shift-click in the view to choose it.</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Das Teilchen, dessen Höhe aufgetragen wird. Wähle es mit Umschalt-Klick in der Ansicht.</translation>
    </message>
    <message>
        <source>Two new velocities</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Zwei neue Geschwindigkeiten</translation>
    </message>
    <message>
        <source>its own</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>seine eigene</translation>
    </message>
    <message>
        <source>FLIP</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>FLIP</translation>
    </message>
    <message>
        <source>vorticity</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Wirbelstärke</translation>
    </message>
    <message>
        <source>the front</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>die Front</translation>
    </message>
    <message>
        <source>pressure at the floor</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Druck am Boden</translation>
    </message>
    <message>
        <source>A particle was given a speed that no splash has.</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Ein Teilchen bekam ein Tempo, das kein Spritzer hat.</translation>
    </message>
    <message>
        <source>Lift each wet piece where it is, and things float, tilt and right themselves.</source>
        <extracomment>lessons/chapters/games/floating.cpp</extracomment>
        <translation>Heb jedes nasse Stück dort, wo es ist, und Dinge schwimmen, kippen und richten sich auf.</translation>
    </message>
    <message>
        <source>Drag a body  ·  Click the sky for another crate</source>
        <extracomment>lessons/chapters/games/floating.cpp</extracomment>
        <translation>Zieh einen Körper  ·  Klick in den Himmel für noch eine Kiste</translation>
    </message>
    <message>
        <source>The harbour</source>
        <extracomment>lessons/chapters/games/floating.cpp</extracomment>
        <translation>Der Hafen</translation>
    </message>
    <message>
        <source>One crate</source>
        <extracomment>lessons/chapters/games/floating.cpp</extracomment>
        <translation>Eine Kiste</translation>
    </message>
    <message>
        <source>No waves</source>
        <extracomment>lessons/chapters/games/floating.cpp</extracomment>
        <translation>Keine Wellen</translation>
    </message>
    <message>
        <source>no turning</source>
        <extracomment>lessons/chapters/games/floating.cpp</extracomment>
        <translation>ohne Drehen</translation>
    </message>
    <message>
        <source>Under water</source>
        <extracomment>lessons/chapters/games/floating.cpp</extracomment>
        <translation>Unter Wasser</translation>
    </message>
    <message>
        <source>period of bobbing</source>
        <extracomment>lessons/chapters/games/floating.cpp</extracomment>
        <translation>Periode des Wippens</translation>
    </message>
    <message>
        <source>Archimedes</source>
        <extracomment>lessons/chapters/games/floating.cpp</extracomment>
        <translation>Archimedes</translation>
    </message>
    <message>
        <source>Of the yellow crate, where water has 1.</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Die der gelben Kiste; Wasser hat 1.</translation>
    </message>
    <message>
        <source>Crate&apos;s width</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Breite der Kiste</translation>
    </message>
    <message>
        <source>How many columns of water the yellow crate covers.</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Wie viele Wassersäulen die gelbe Kiste bedeckt.</translation>
    </message>
    <message>
        <source>Crate&apos;s height</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Höhe der Kiste</translation>
    </message>
    <message>
        <source>How tall the yellow crate is.</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Wie hoch die gelbe Kiste ist.</translation>
    </message>
    <message>
        <source>Where its middle is in frame 0.</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Wo ihre Mitte in Frame 0 ist.</translation>
    </message>
    <message>
        <source>First tilt</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Erste Neigung</translation>
    </message>
    <message>
        <source>How many degrees it leans in frame 0.</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Um wie viel Grad sie in Frame 0 geneigt ist.</translation>
    </message>
    <message>
        <source>Company</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Gesellschaft</translation>
    </message>
    <message>
        <source>How many other bodies there are at first.</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Wie viele andere Körper es zu Beginn gibt.</translation>
    </message>
    <message>
        <source>How firmly the water takes a wet piece along.</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Wie fest das Wasser ein nasses Stück mitnimmt.</translation>
    </message>
    <message>
        <source>Wake</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Bugwelle</translation>
    </message>
    <message>
        <source>The share of the water that a body pushes aside which makes waves.</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Der Anteil des verdrängten Wassers, der Wellen macht.</translation>
    </message>
    <message>
        <source>How high the waves are that come in from the left.</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Wie hoch die Wellen sind, die von links kommen.</translation>
    </message>
    <message>
        <source>Turning</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Lets the forces turn the bodies.</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Lässt die Kräfte die Körper drehen.</translation>
    </message>
    <message>
        <source>Show the forces</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Kräfte zeigen</translation>
    </message>
    <message>
        <source>Draws the yellow crate&apos;s weight, and its lift.</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Zeichnet das Gewicht der gelben Kiste und ihren Auftrieb.</translation>
    </message>
    <message>
        <source>Weight and lift</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Gewicht und Auftrieb</translation>
    </message>
    <message>
        <source>of the bodies&apos; motion</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>der Bewegung der Körper</translation>
    </message>
    <message>
        <source>share under water</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Anteil unter Wasser</translation>
    </message>
    <message>
        <source>tilt</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>The bodies and the waves drove each other ever higher.</source>
        <extracomment>lessons/chapters/games/floating_vocabulary.h</extracomment>
        <translation>Körper und Wellen haben sich gegenseitig immer höher getrieben.</translation>
    </message>
    <message>
        <source>Let every drop go round a circle, and the crests sharpen by themselves.</source>
        <extracomment>lessons/chapters/games/gerstner.cpp</extracomment>
        <translation>Lass jeden Tropfen im Kreis gehen, und die Kämme werden von selbst spitz.</translation>
    </message>
    <message>
        <source>Click to put a cork on the water, or under it</source>
        <extracomment>lessons/chapters/games/gerstner.cpp</extracomment>
        <translation>Klick setzt einen Korken aufs Wasser oder darunter</translation>
    </message>
    <message>
        <source>One wave</source>
        <extracomment>lessons/chapters/games/gerstner.cpp</extracomment>
        <translation>Eine Welle</translation>
    </message>
    <message>
        <source>A sea</source>
        <extracomment>lessons/chapters/games/gerstner.cpp</extracomment>
        <translation>Eine See</translation>
    </message>
    <message>
        <source>Shallow</source>
        <extracomment>lessons/chapters/games/gerstner.cpp</extracomment>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>lessons/chapters/games/gerstner.cpp</extracomment>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>plain sines</source>
        <extracomment>lessons/chapters/games/gerstner.cpp</extracomment>
        <translation>reine Sinuswellen</translation>
    </message>
    <message>
        <source>period in deep water</source>
        <extracomment>lessons/chapters/games/gerstner.cpp</extracomment>
        <translation>Periode im tiefen Wasser</translation>
    </message>
    <message>
        <source>period in shallow water</source>
        <extracomment>lessons/chapters/games/gerstner.cpp</extracomment>
        <translation>Periode im flachen Wasser</translation>
    </message>
    <message>
        <source>λ: the metres between the crests of the longest wave.</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>λ: die Meter zwischen den Bergen der längsten Welle.</translation>
    </message>
    <message>
        <source>Radius times wavenumber, for all the waves together. Above 1 the surface loops.</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>Radius mal Wellenzahl, für alle Wellen zusammen. Über 1 schlägt die Oberfläche Schlingen.</translation>
    </message>
    <message>
        <source>How many waves are added up.</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>Wie viele Wellen addiert werden.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>Each wavelength, as a share of the one before.</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>Jede Wellenlänge als Anteil der vorigen.</translation>
    </message>
    <message>
        <source>H: the metres down to the floor.</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>H: die Meter bis zum Grund.</translation>
    </message>
    <message>
        <source>g, in metres a second per second.</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>g, in Metern pro Sekunde und Sekunde.</translation>
    </message>
    <message>
        <source>Circles</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>Kreise</translation>
    </message>
    <message>
        <source>Lets the drops move sideways too. Without it, each wave is a plain sine.</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>Lässt die Tropfen auch seitwärts gehen. Sonst ist jede Welle ein reiner Sinus.</translation>
    </message>
    <message>
        <source>Show orbits</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>Bahnen zeigen</translation>
    </message>
    <message>
        <source>Marks some drops, and the way that they have come.</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>Markiert einige Tropfen und den Weg, den sie gekommen sind.</translation>
    </message>
    <message>
        <source>for each metre</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>je Meter</translation>
    </message>
    <message>
        <source>tightest gap</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>engste Lücke</translation>
    </message>
    <message>
        <source>The surface was given a height that no wave has.</source>
        <extracomment>lessons/chapters/games/gerstner_vocabulary.h</extracomment>
        <translation>Die Oberfläche bekam eine Höhe, die keine Welle hat.</translation>
    </message>
    <message>
        <source>The same water under a stuttering clock, in three ways. Only one can be trusted.</source>
        <extracomment>lessons/chapters/games/loop.cpp</extracomment>
        <translation>Dasselbe Wasser unter einer stotternden Uhr, auf drei Arten. Nur auf eine ist Verlass.</translation>
    </message>
    <message>
        <source>Click to splash all three</source>
        <extracomment>lessons/chapters/games/loop.cpp</extracomment>
        <translation>Klick lässt alle drei spritzen</translation>
    </message>
    <message>
        <source>A fast computer</source>
        <extracomment>lessons/chapters/games/loop.cpp</extracomment>
        <translation>Schneller Rechner</translation>
    </message>
    <message>
        <source>A slow computer</source>
        <extracomment>lessons/chapters/games/loop.cpp</extracomment>
        <translation>Langsamer Rechner</translation>
    </message>
    <message>
        <source>The spiral</source>
        <extracomment>lessons/chapters/games/loop.cpp</extracomment>
        <translation>Die Spirale</translation>
    </message>
    <message>
        <source>no blending</source>
        <extracomment>lessons/chapters/games/loop.cpp</extracomment>
        <translation>ohne Überblenden</translation>
    </message>
    <message>
        <source>Pictures a second</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>How often the game draws, when all is well.</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>Wie oft das Spiel zeichnet, wenn alles gut geht.</translation>
    </message>
    <message>
        <source>Hitch</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>Stocken</translation>
    </message>
    <message>
        <source>For how many milliseconds the game stalls, every second and a half.</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>Für wie viele Millisekunden das Spiel alle anderthalb Sekunden stockt.</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>Schritte pro Sekunde</translation>
    </message>
    <message>
        <source>How many fixed steps make a second of the water&apos;s time.</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>Wie viele feste Schritte eine Sekunde des Wassers ergeben.</translation>
    </message>
    <message>
        <source>Cost of a step</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>Kosten je Schritt</translation>
    </message>
    <message>
        <source>How many milliseconds the computer needs for one fixed step.</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>Wie viele Millisekunden der Rechner für einen festen Schritt braucht.</translation>
    </message>
    <message>
        <source>Most steps</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>Meiste Schritte</translation>
    </message>
    <message>
        <source>The most fixed steps for one picture. Time beyond that is written off.</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>So viele feste Schritte gibt es höchstens für ein Bild. Weitere Zeit wird abgeschrieben.</translation>
    </message>
    <message>
        <source>Draws the water between its last two fixed steps.</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>Zeichnet das Wasser zwischen seinen letzten zwei festen Schritten.</translation>
    </message>
    <message>
        <source>ms since the last picture</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>ms seit dem letzten Bild</translation>
    </message>
    <message>
        <source>ms in the account</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>ms auf dem Konto</translation>
    </message>
    <message>
        <source>the fixed water&apos;s clock</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>Uhr beim festen Schritt</translation>
    </message>
    <message>
        <source>the counted water&apos;s clock</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>Uhr beim Schritt je Bild</translation>
    </message>
    <message>
        <source>blow-ups of delta time</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>Explosionen der Delta-Zeit</translation>
    </message>
    <message>
        <source>20·dt</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>20·dt</translation>
    </message>
    <message>
        <source>A wave went more than one point in a step. A fixed step must be a short one too.</source>
        <extracomment>lessons/chapters/games/loop_vocabulary.h</extracomment>
        <translation>Eine Welle kam in einem Schritt weiter als einen Punkt. Ein fester Schritt muss auch kurz sein.</translation>
    </message>
    <message>
        <source>Thousands of waves, chosen by the wind and added up all at once.</source>
        <extracomment>lessons/chapters/games/ocean.cpp</extracomment>
        <translation>Tausende Wellen, vom Wind gewählt und alle auf einmal addiert.</translation>
    </message>
    <message>
        <source>Click to drop a boulder  ·  Drag the sky to look round</source>
        <extracomment>lessons/chapters/games/ocean.cpp</extracomment>
        <translation>Klick wirft einen Felsblock  ·  Zieh am Himmel, um dich umzusehen</translation>
    </message>
    <message>
        <source>A fresh breeze</source>
        <extracomment>lessons/chapters/games/ocean.cpp</extracomment>
        <translation>Frische Brise</translation>
    </message>
    <message>
        <source>A gale</source>
        <extracomment>lessons/chapters/games/ocean.cpp</extracomment>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>only the longest waves</source>
        <extracomment>lessons/chapters/games/ocean.cpp</extracomment>
        <translation>nur die längsten Wellen</translation>
    </message>
    <message>
        <source>wave height of a full sea</source>
        <extracomment>lessons/chapters/games/ocean.cpp</extracomment>
        <translation>Wellenhöhe der ausgereiften See</translation>
    </message>
    <message>
        <source>U: its speed, in metres a second.</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>U: sein Tempo, in Metern pro Sekunde.</translation>
    </message>
    <message>
        <source>Most crests</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Meiste Berge</translation>
    </message>
    <message>
        <source>Leaves out each wave that has more crests than this across the square.</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Lässt jede Welle weg, die mehr Berge als so viele quer über das Quadrat hat.</translation>
    </message>
    <message>
        <source>Chop</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Kabbelung</translation>
    </message>
    <message>
        <source>How far the water moves sideways. At 1 it goes in circles.</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Wie weit das Wasser seitwärts geht. Bei 1 läuft es im Kreis.</translation>
    </message>
    <message>
        <source>Whitecaps</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Schaumkronen</translation>
    </message>
    <message>
        <source>Foam forms where a cell is squeezed below this share of its area.</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Schaum entsteht, wo eine Zelle unter diesen Anteil ihrer Fläche gedrückt wird.</translation>
    </message>
    <message>
        <source>Square&apos;s side</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Seite des Quadrats</translation>
    </message>
    <message>
        <source>After how many metres the sea repeats.</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Nach wie vielen Metern sich die See wiederholt.</translation>
    </message>
    <message>
        <source>Dispersion</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Dispersion</translation>
    </message>
    <message>
        <source>Lets long waves run faster than short ones.</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Lässt lange Wellen schneller laufen als kurze.</translation>
    </message>
    <message>
        <source>How many places lie along the square.</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Wie viele Orte entlang des Quadrats liegen.</translation>
    </message>
    <message>
        <source>Heading</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Where we look, in degrees from the way that the wind blows.</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Wohin wir sehen, in Grad von der Richtung, in die der Wind weht.</translation>
    </message>
    <message>
        <source>Eye&apos;s height</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Augenhöhe</translation>
    </message>
    <message>
        <source>How many metres we are above the sea.</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Wie viele Meter wir über der See sind.</translation>
    </message>
    <message>
        <source>How many degrees it stands above the horizon.</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Wie viel Grad sie über dem Horizont steht.</translation>
    </message>
    <message>
        <source>Show the waves</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Wellen zeigen</translation>
    </message>
    <message>
        <source>A dot for each long wave, as bright as it is high.</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Ein Punkt für jede lange Welle, so hell, wie sie hoch ist.</translation>
    </message>
    <message>
        <source>for each square metre</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>je Quadratmeter</translation>
    </message>
    <message>
        <source>significant wave height</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>signifikante Wellenhöhe</translation>
    </message>
    <message>
        <source>share that is foam</source>
        <extracomment>lessons/chapters/games/ocean_vocabulary.h</extracomment>
        <translation>Anteil des Schaums</translation>
    </message>
    <message>
        <source>The heights of the water with the fixed step.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Die Höhen des Wassers mit dem festen Schritt.</translation>
    </message>
    <message>
        <source>How far each of those rises in a second.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie weit jede davon in einer Sekunde steigt.</translation>
    </message>
    <message>
        <source>Those heights before the last step.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Diese Höhen vor dem letzten Schritt.</translation>
    </message>
    <message>
        <source>Those heights as they are drawn.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Diese Höhen, wie sie gezeichnet werden.</translation>
    </message>
    <message>
        <source>The seconds that no step has used yet.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Die Sekunden, die noch kein Schritt verbraucht hat.</translation>
    </message>
    <message>
        <source>The seconds since the picture before.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Die Sekunden seit dem vorigen Bild.</translation>
    </message>
    <message>
        <source>Takes one fixed step.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Macht einen festen Schritt.</translation>
    </message>
    <message>
        <source>Where each drop of the surface is: a vector.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wo jeder Tropfen der Oberfläche ist: ein Vektor.</translation>
    </message>
    <message>
        <source>How far wave n has turned, in radians.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie weit sich Welle n gedreht hat, im Bogenmaß.</translation>
    </message>
    <message>
        <source>2π over its wavelength.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>2π durch ihre Wellenlänge.</translation>
    </message>
    <message>
        <source>How far it moves a drop sideways.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie weit sie einen Tropfen seitwärts bewegt.</translation>
    </message>
    <message>
        <source>How far it moves a drop up.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie weit sie einen Tropfen hebt.</translation>
    </message>
    <message>
        <source>How many drops there are.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie viele Tropfen es gibt.</translation>
    </message>
    <message>
        <source>How far apart they rest.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>In welchem Abstand sie ruhen.</translation>
    </message>
    <message>
        <source>Each wave&apos;s arrow at time 0: a vector.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Der Pfeil jeder Welle zur Zeit 0: ein Vektor.</translation>
    </message>
    <message>
        <source>Each wave&apos;s arrow now, with its twin&apos;s.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Der Pfeil jeder Welle jetzt, mit dem ihres Zwillings.</translation>
    </message>
    <message>
        <source>The height at each place.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Die Höhe an jedem Ort.</translation>
    </message>
    <message>
        <source>How far it is moved sideways: a vector.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie weit er seitwärts verschoben ist: ein Vektor.</translation>
    </message>
    <message>
        <source>How white it is, from 0 to 1.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie weiß er ist, von 0 bis 1.</translation>
    </message>
    <message>
        <source>The p of any column and row, since the square repeats.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Das p jeder beliebigen Spalte und Zeile, denn das Quadrat wiederholt sich.</translation>
    </message>
    <message>
        <source>The height of each column of water.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Die Höhe jeder Wassersäule.</translation>
    </message>
    <message>
        <source>The middle of each body: a vector.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Die Mitte jedes Körpers: ein Vektor.</translation>
    </message>
    <message>
        <source>How far it moves in a frame: a vector.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie weit es sich in einem Frame bewegt: ein Vektor.</translation>
    </message>
    <message>
        <source>How far it has turned, in radians.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie weit er sich gedreht hat, im Bogenmaß.</translation>
    </message>
    <message>
        <source>How far it turns in a frame.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie weit er sich in einem Frame dreht.</translation>
    </message>
    <message>
        <source>How many bodies there are.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie viele Körper es gibt.</translation>
    </message>
    <message>
        <source>The body&apos;s mass.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Die Masse des Körpers.</translation>
    </message>
    <message>
        <source>How much of it is under water in column i.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie viel von ihm in Säule i unter Wasser ist.</translation>
    </message>
    <message>
        <source>The middle of that piece: a vector.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Die Mitte dieses Stücks: ein Vektor.</translation>
    </message>
    <message>
        <source>How steeply the surface rises there.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie steil die Oberfläche dort ansteigt.</translation>
    </message>
    <message>
        <source>The water&apos;s velocity there: a vector.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Die Geschwindigkeit des Wassers dort: ein Vektor.</translation>
    </message>
    <message>
        <source>Lets a force act on the body at a place, for one frame.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Lässt einen Frame lang an einem Ort eine Kraft auf den Körper wirken.</translation>
    </message>
    <message>
        <source>The height of the ground in each cell, row after row.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Die Höhe des Grundes in jeder Zelle, Zeile für Zeile.</translation>
    </message>
    <message>
        <source>How deep the water on it is.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wie tief das Wasser darauf ist.</translation>
    </message>
    <message>
        <source>The velocity on its east side.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Die Geschwindigkeit auf ihrer Ostseite.</translation>
    </message>
    <message>
        <source>The velocity on its north side.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Die Geschwindigkeit auf ihrer Nordseite.</translation>
    </message>
    <message>
        <source>The flow through its east side.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Der Fluss durch ihre Ostseite.</translation>
    </message>
    <message>
        <source>The flow through its north side.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Der Fluss durch ihre Nordseite.</translation>
    </message>
    <message>
        <source>What p gains from a row to the next.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Um wie viel p von einer Zeile zur nächsten wächst.</translation>
    </message>
    <message>
        <source>The first cell inside the walls.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Die erste Zelle innerhalb der Wände.</translation>
    </message>
    <message>
        <source>The last cell inside the walls.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Die letzte Zelle innerhalb der Wände.</translation>
    </message>
    <message>
        <source>1 in water, and 0 in a solid.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>1 im Wasser und 0 im Fels.</translation>
    </message>
    <message>
        <source>The pressure in each cell.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Der Druck in jeder Zelle.</translation>
    </message>
    <message>
        <source>Where each particle is: a vector.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Wo jedes Teilchen ist: ein Vektor.</translation>
    </message>
    <message>
        <source>The grid&apos;s velocity at a place: a vector.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Die Geschwindigkeit des Gitters an einem Ort: ein Vektor.</translation>
    </message>
    <message>
        <source>The same, as the particles gave it, before gravity and pressure.</source>
        <extracomment>lessons/chapters/games/reach.cpp</extracomment>
        <translation>Dasselbe, wie es von den Teilchen kam, vor Schwerkraft und Druck.</translation>
    </message>
    <message>
        <source>Water that can run dry: up a beach, through a broken dam, and down a valley.</source>
        <extracomment>lessons/chapters/games/shore.cpp</extracomment>
        <translation>Wasser, das versiegen kann: den Strand hinauf, durch einen gebrochenen Damm und ein Tal hinab.</translation>
    </message>
    <message>
        <source>Drag to dig  ·  Shift-click to plot a cell</source>
        <extracomment>lessons/chapters/games/shore.cpp</extracomment>
        <translation>Ziehen gräbt  ·  Umschalt-Klick trägt eine Zelle auf</translation>
    </message>
    <message>
        <source>A coast</source>
        <extracomment>lessons/chapters/games/shore.cpp</extracomment>
        <translation>Eine Küste</translation>
    </message>
    <message>
        <source>A dam</source>
        <extracomment>lessons/chapters/games/shore.cpp</extracomment>
        <translation>Ein Damm</translation>
    </message>
    <message>
        <source>A river</source>
        <extracomment>lessons/chapters/games/shore.cpp</extracomment>
        <translation>Ein Fluss</translation>
    </message>
    <message>
        <source>velocity stays behind</source>
        <extracomment>lessons/chapters/games/shore.cpp</extracomment>
        <translation>Geschwindigkeit bleibt zurück</translation>
    </message>
    <message>
        <source>Depth along the row</source>
        <extracomment>lessons/chapters/games/shore.cpp</extracomment>
        <translation>Tiefe entlang der Zeile</translation>
    </message>
    <message>
        <source>Ground</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>A valley</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>Ein Tal</translation>
    </message>
    <message>
        <source>g: how hard a slope of the surface pushes.</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>g: wie stark ein Gefälle der Oberfläche schiebt.</translation>
    </message>
    <message>
        <source>How rough the ground is. It brakes thin, fast water most.</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>Wie rau der Grund ist. Er bremst dünnes, schnelles Wasser am meisten.</translation>
    </message>
    <message>
        <source>How much time passes in a frame.</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>Wie viel Zeit in einem Frame vergeht.</translation>
    </message>
    <message>
        <source>How much water wells up on the right.</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>Wie viel Wasser rechts hervorquillt.</translation>
    </message>
    <message>
        <source>Carry velocity</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>Tempo mitnehmen</translation>
    </message>
    <message>
        <source>Lets the water take its velocity along.</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>Lässt das Wasser seine Geschwindigkeit mitnehmen.</translation>
    </message>
    <message>
        <source>What a drag in the view does.</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>Was Ziehen in der Ansicht bewirkt.</translation>
    </message>
    <message>
        <source>Digs</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>Gräbt</translation>
    </message>
    <message>
        <source>Heaps</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>Häuft</translation>
    </message>
    <message>
        <source>Pours</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>Gießt</translation>
    </message>
    <message>
        <source>for each cell</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>je Zelle</translation>
    </message>
    <message>
        <source>share astray from Ritter</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>Anteil, der von Ritter abweicht</translation>
    </message>
    <message>
        <source>dt·√(2gH)</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>dt·√(2gH)</translation>
    </message>
    <message>
        <source>A cell was given more water than any sea has.</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>Eine Zelle bekam mehr Wasser, als irgendein Meer hat.</translation>
    </message>
    <message>
        <source>Put a rock in a steady stream, and the stream begins to keep time.</source>
        <extracomment>lessons/chapters/games/wake.cpp</extracomment>
        <translation>Leg einen Fels in einen gleichmäßigen Strom, und der Strom beginnt den Takt zu schlagen.</translation>
    </message>
    <message>
        <source>Drag to draw rock  ·  Shift-click to plot a cell</source>
        <extracomment>lessons/chapters/games/wake.cpp</extracomment>
        <translation>Ziehen zeichnet Fels  ·  Umschalt-Klick trägt eine Zelle auf</translation>
    </message>
    <message>
        <source>A post</source>
        <extracomment>lessons/chapters/games/wake.cpp</extracomment>
        <translation>Ein Pfahl</translation>
    </message>
    <message>
        <source>A plank</source>
        <extracomment>lessons/chapters/games/wake.cpp</extracomment>
        <translation>Ein Brett</translation>
    </message>
    <message>
        <source>Two posts</source>
        <extracomment>lessons/chapters/games/wake.cpp</extracomment>
        <translation>Zwei Pfähle</translation>
    </message>
    <message>
        <source>a thick fluid</source>
        <extracomment>lessons/chapters/games/wake.cpp</extracomment>
        <translation>ein zähes Fluid</translation>
    </message>
    <message>
        <source>Velocity</source>
        <extracomment>lessons/chapters/games/wake.cpp</extracomment>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>period in open water, at Re = 100</source>
        <extracomment>lessons/chapters/games/wake.cpp</extracomment>
        <translation>Periode im freien Wasser, bei Re = 100</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <extracomment>lessons/chapters/games/wake_vocabulary.h</extracomment>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>U: how many cells the stream moves in a frame.</source>
        <extracomment>lessons/chapters/games/wake_vocabulary.h</extracomment>
        <translation>U: wie viele Zellen der Strom in einem Frame zurücklegt.</translation>
    </message>
    <message>
        <source>Speed times the post&apos;s width, over viscosity. It sets the viscosity.</source>
        <extracomment>lessons/chapters/games/wake_vocabulary.h</extracomment>
        <translation>Tempo mal Breite des Pfahls, durch die Viskosität. Sie legt die Viskosität fest.</translation>
    </message>
    <message>
        <source>Confinement</source>
        <extracomment>lessons/chapters/games/wake_vocabulary.h</extracomment>
        <translation>Wirbelverstärkung</translation>
    </message>
    <message>
        <source>How hard each vortex is spun up again.</source>
        <extracomment>lessons/chapters/games/wake_vocabulary.h</extracomment>
        <translation>Wie stark jeder Wirbel wieder angedreht wird.</translation>
    </message>
    <message>
        <source>Corrects the advection, so that it blurs less.</source>
        <extracomment>lessons/chapters/games/wake_vocabulary.h</extracomment>
        <translation>Korrigiert die Advektion, damit sie weniger verwischt.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <extracomment>lessons/chapters/games/wake_vocabulary.h</extracomment>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Lets a drag take rock away.</source>
        <extracomment>lessons/chapters/games/wake_vocabulary.h</extracomment>
        <translation>Lässt Ziehen den Fels wegnehmen.</translation>
    </message>
    <message>
        <source>Show vorticity</source>
        <extracomment>lessons/chapters/games/wake_vocabulary.h</extracomment>
        <translation>Wirbelstärke zeigen</translation>
    </message>
    <message>
        <source>Colours the water by how it turns, and not by its dye.</source>
        <extracomment>lessons/chapters/games/wake_vocabulary.h</extracomment>
        <translation>Färbt das Wasser nach seiner Drehung, nicht nach seinem Farbstoff.</translation>
    </message>
    <message>
        <source>across the stream</source>
        <extracomment>lessons/chapters/games/wake_vocabulary.h</extracomment>
        <translation>quer zum Strom</translation>
    </message>
    <message>
        <source>of the disturbance</source>
        <extracomment>lessons/chapters/games/wake_vocabulary.h</extracomment>
        <translation>der Störung</translation>
    </message>
    <message>
        <source>flow into rock</source>
        <extracomment>lessons/chapters/games/wake_vocabulary.h</extracomment>
        <translation>Fluss in den Fels</translation>
    </message>
    <message>
        <source>More speed was put in than the viscosity could take out.</source>
        <extracomment>lessons/chapters/games/wake_vocabulary.h</extracomment>
        <translation>Es kam mehr Tempo hinein, als die Viskosität herausnehmen konnte.</translation>
    </message>
    <message>
        <source>stone</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Stein</translation>
    </message>
    <message>
        <source>crate</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>dig</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>graben</translation>
    </message>
    <message>
        <source>pour</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>gießen</translation>
    </message>
    <message>
        <source>amount</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Menge</translation>
    </message>
    <message>
        <source>rock</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Fels</translation>
    </message>
    <message>
        <source>radius</source>
        <extracomment>lessons/kit/series.cpp</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Make room</source>
        <extracomment>lessons/chapters/games/flip_vocabulary.h</extracomment>
        <translation>Platz schaffen</translation>
    </message>
    <message>
        <source>River</source>
        <extracomment>lessons/chapters/games/shore_vocabulary.h</extracomment>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Sort</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>Both put the particles in the same order. Merging takes fewer passes, and does more in each.</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Beide bringen die Teilchen in dieselbe Reihenfolge. Mergesort braucht weniger Pässe und tut in jedem mehr.</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Mergesort</translation>
    </message>
    <message>
        <source>Bitonic</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Bitonisch</translation>
    </message>
    <message>
        <source>passes in a bitonic sort</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Pässe beim bitonischen Sortieren</translation>
    </message>
    <message>
        <source>passes in the chosen sort</source>
        <extracomment>lessons/chapters/further/gpu_particles_vocabulary.h</extracomment>
        <translation>Pässe beim gewählten Sortieren</translation>
    </message>
</context>
<context>
    <name>spindrift::Chart</name>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
</context>
<context>
    <name>spindrift::CodeAnswers</name>
    <message>
        <source>Lua, lines: %1</source>
        <translation>Lua, Zeilen: %1</translation>
    </message>
    <message>
        <source>The solution replaced your code</source>
        <translation>Die Lösung hat deinen Code ersetzt</translation>
    </message>
    <message>
        <source>Every phase in my own code</source>
        <translation>Jede Phase in meinem eigenen Code</translation>
    </message>
</context>
<context>
    <name>spindrift::CodePane</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>new in this lesson</source>
        <translation>hier neu</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Edit the rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Edit the look</source>
        <translation>Aussehen ändern</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>, dann </translation>
    </message>
    <message>
        <source>Close the rule</source>
        <translation>Regel schließen</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>your code</source>
        <translation>dein Code</translation>
    </message>
    <message>
        <source>Show yours</source>
        <translation>Deinen zeigen</translation>
    </message>
    <message>
        <source>Show the C++</source>
        <translation>C++ zeigen</translation>
    </message>
    <message>
        <source>Edit yours</source>
        <translation>Deinen ändern</translation>
    </message>
    <message>
        <source>Write it in Lua</source>
        <translation>In Lua</translation>
    </message>
</context>
<context>
    <name>spindrift::CodeView</name>
    <message>
        <source>The code</source>
        <translation>Der Code</translation>
    </message>
</context>
<context>
    <name>spindrift::ContentsPage</name>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Begin: %1  ›</source>
        <translation>Los geht’s: %1  ›</translation>
    </message>
    <message>
        <source>From one bouncing point
to this.</source>
        <translation>Vom wippenden Punkt
bis hierher.</translation>
    </message>
    <message>
        <source>%1 short lessons, each adding one idea to the last. Every page runs live beside the code that runs it, and you can pause, rewind and change anything.</source>
        <translation>%1 kurze Lektionen, und jede fügt der vorigen eine Idee hinzu. Jede Seite läuft live neben dem Code, der sie antreibt, und du kannst anhalten, zurückspulen und alles ändern.</translation>
    </message>
    <message>
        <source>You need school mathematics, and to be able to read a for loop.</source>
        <translation>Du brauchst Schulmathematik und solltest eine for-Schleife lesen können.</translation>
    </message>
    <message>
        <source>Continue: %1  ›</source>
        <translation>Weiter: %1  ›</translation>
    </message>
</context>
<context>
    <name>spindrift::ExerciseCard</name>
    <message>
        <source>PREDICT</source>
        <translation>SAG ES VORAUS</translation>
    </message>
    <message>
        <source>REACH THE GOAL</source>
        <translation>ERREICHE DAS ZIEL</translation>
    </message>
    <message>
        <source>MEASURE</source>
        <translation>MISS NACH</translation>
    </message>
    <message>
        <source>IN YOUR OWN WORDS</source>
        <translation>IN EIGENEN WORTEN</translation>
    </message>
    <message>
        <source>This exercise is at fault:</source>
        <translation>Diese Aufgabe ist fehlerhaft:</translation>
    </message>
    <message>
        <source>✓ WRITTEN</source>
        <translation>✓ NOTIERT</translation>
    </message>
    <message>
        <source>✓ SOLVED</source>
        <translation>✓ GELÖST</translation>
    </message>
    <message>
        <source>Check my settings</source>
        <translation>Meine Werte prüfen</translation>
    </message>
    <message>
        <source>Runs the exercise from frame 0 with your values</source>
        <translation>Lässt die Aufgabe mit deinen Werten ab Frame 0 laufen</translation>
    </message>
    <message>
        <source>With those values the run blows up, or ends before there is anything to measure.</source>
        <translation>Mit diesen Werten explodiert der Lauf, oder er endet, bevor es etwas zu messen gibt.</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>your answer</source>
        <translation>deine Antwort</translation>
    </message>
    <message>
        <source>That is too high.</source>
        <translation>Das ist zu viel.</translation>
    </message>
    <message>
        <source>That is too low.</source>
        <translation>Das ist zu wenig.</translation>
    </message>
    <message>
        <source>This goes into your report.</source>
        <translation>Das kommt in deinen Bericht.</translation>
    </message>
    <message>
        <source>Only the first %L1 characters are kept.</source>
        <translation>Nur die ersten %L1 Zeichen werden gespeichert.</translation>
    </message>
    <message>
        <source>Set it up</source>
        <translation>Aufbauen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Running it…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nicht ganz.</translation>
    </message>
    <message>
        <source>SOLVED EARLIER</source>
        <translation>FRÜHER GELÖST</translation>
    </message>
    <message>
        <source>WHICH PICTURE?</source>
        <translation>WELCHES BILD?</translation>
    </message>
    <message>
        <source>FIND THE FAULT</source>
        <translation>FINDE DEN FEHLER</translation>
    </message>
    <message>
        <source>WRITE IT</source>
        <translation>SCHREIB ES</translation>
    </message>
    <message>
        <source>ALL YOUR OWN</source>
        <translation>GANZ VON DIR</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Check my code</source>
        <translation>Meinen Code prüfen</translation>
    </message>
    <message>
        <source>It does not run yet.</source>
        <translation>Er läuft noch nicht.</translation>
    </message>
    <message>
        <source>Yours is running now, and the built-in phase is its ghost.</source>
        <translation>Jetzt läuft deiner, und die eingebaute Phase ist sein Geist.</translation>
    </message>
    <message>
        <source>Run my phases</source>
        <translation>Meine Phasen starten</translation>
    </message>
    <message>
        <source>All yours.</source>
        <translation>Alles von dir.</translation>
    </message>
    <message>
        <source>The built-in phases stand in for those that you have yet to write.</source>
        <translation>Für die Phasen, die du noch schreiben musst, springen die eingebauten ein.</translation>
    </message>
    <message>
        <source>QUESTION</source>
        <translation>FRAGE</translation>
    </message>
    <message>
        <source>%1 POINTS</source>
        <translation>%1 PUNKTE</translation>
    </message>
</context>
<context>
    <name>spindrift::ExportMenu</name>
    <message>
        <source>Report to hand in…</source>
        <translation>Bericht zum Abgeben…</translation>
    </message>
    <message>
        <source>Plots as CSV…</source>
        <translation>Diagramme als CSV…</translation>
    </message>
    <message>
        <source>Plots as PNG or PDF…</source>
        <translation>Diagramme als PNG oder PDF…</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>%1 as CSV…</source>
        <translation>%1 als CSV…</translation>
    </message>
    <message>
        <source>%1 as PNG or PDF…</source>
        <translation>%1 als PNG oder PDF…</translation>
    </message>
    <message>
        <source>A field as CSV</source>
        <translation>Ein Feld als CSV</translation>
    </message>
    <message>
        <source>View as PNG…</source>
        <translation>Szene als PNG…</translation>
    </message>
    <message>
        <source>View as MP4 or GIF…</source>
        <translation>Szene als MP4 oder GIF…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Bild (*.png)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Working out every frame</source>
        <translation>Alle Frames werden berechnet</translation>
    </message>
    <message>
        <source>The view as a picture</source>
        <translation>Die Szene als Bild</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translation>Größe in Pixeln</translation>
    </message>
    <message>
        <source>the size</source>
        <translation>die Größe</translation>
    </message>
    <message>
        <source>From frame</source>
        <translation>Von Frame</translation>
    </message>
    <message>
        <source>To frame</source>
        <translation>Bis Frame</translation>
    </message>
    <message>
        <source>The view as a video</source>
        <translation>Die Szene als Video</translation>
    </message>
    <message>
        <source>the first frame</source>
        <translation>der erste Frame</translation>
    </message>
    <message>
        <source>the last frame</source>
        <translation>der letzte Frame</translation>
    </message>
    <message>
        <source>Video (*.mp4)</source>
        <translation>Video (*.mp4)</translation>
    </message>
    <message>
        <source>Animation (*.gif)</source>
        <translation>Animation (*.gif)</translation>
    </message>
    <message>
        <source>Saved %1, up to the blow-up</source>
        <translation>%1 gespeichert, bis zur Explosion</translation>
    </message>
    <message>
        <source>Drawing every frame</source>
        <translation>Alle Frames werden gezeichnet</translation>
    </message>
    <message>
        <source>One file with your answers, tables, plots and run</source>
        <translation>Eine Datei mit deinen Antworten, Tabellen, Diagrammen und dem Lauf</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Take it with you, as C++…</source>
        <translation>Mitnehmen, als C++…</translation>
    </message>
    <message>
        <source>It runs the built-in phases, and has your Lua beside them to port. Its README says how to build it.</source>
        <translation>Es führt die eingebauten Phasen aus, und dein Lua liegt zum Portieren daneben. Die README sagt, wie man es baut.</translation>
    </message>
    <message>
        <source>Its README says how to build it, and what it leaves behind.</source>
        <translation>Die README sagt, wie man es baut und was darin fehlt.</translation>
    </message>
    <message>
        <source>Finding the source that this run uses</source>
        <translation>Der Quelltext dieses Laufs wird zusammengesucht</translation>
    </message>
    <message>
        <source>CSV has decimal commas</source>
        <translation>CSV mit Dezimalkomma</translation>
    </message>
    <message>
        <source>Print as PDF</source>
        <translation>Als PDF drucken</translation>
    </message>
    <message>
        <source>This page…</source>
        <translation>Diese Seite…</translation>
    </message>
    <message>
        <source>This chapter…</source>
        <translation>Dieses Kapitel…</translation>
    </message>
    <message>
        <source>The whole book…</source>
        <translation>Das ganze Buch…</translation>
    </message>
    <message>
        <source>All pages of this course…</source>
        <translation>Alle Seiten dieses Kurses…</translation>
    </message>
    <message>
        <source>Setting the pages</source>
        <translation>Die Seiten werden gesetzt</translation>
    </message>
    <message>
        <source>The plot is on the clipboard, as a picture.</source>
        <translation>Das Diagramm liegt als Bild in der Zwischenablage.</translation>
    </message>
    <message>
        <source>your teacher needs to know whose it is</source>
        <translation>deine Lehrkraft muss wissen, von wem er ist</translation>
    </message>
    <message>
        <source>Not answered yet: question %1</source>
        <translation>Noch nicht beantwortet: Frage %1</translation>
    </message>
</context>
<context>
    <name>spindrift::FigureView</name>
    <message>
        <source>The arrow keys move: %1. Enter goes on to the next.</source>
        <translation>Die Pfeiltasten bewegen: %1. Die Eingabetaste wechselt zum nächsten Griff.</translation>
    </message>
    <message>
        <source>Drag: %1</source>
        <translation>Zum Ziehen: %1</translation>
    </message>
</context>
<context>
    <name>spindrift::FileMenu</name>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Save experiment…</source>
        <translation>Experiment speichern…</translation>
    </message>
    <message>
        <source>Copy experiment as text</source>
        <translation>Experiment als Text kopieren</translation>
    </message>
    <message>
        <source>This exact situation is on the clipboard. Paste it into a message, or into another Spindrift.</source>
        <translation>Genau diese Situation liegt jetzt in der Zwischenablage. Füge sie in eine Nachricht oder in ein anderes Spindrift ein.</translation>
    </message>
    <message>
        <source>Paste experiment</source>
        <translation>Experiment einfügen</translation>
    </message>
    <message>
        <source>Experiment (*.spindrift)</source>
        <translation>Experiment (*.spindrift)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederherstellen: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>A link to this situation is on the clipboard.</source>
        <translation>Ein Link zu dieser Situation liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>A saved experiment has everything.</source>
        <translation>Ein gespeichertes Experiment enthält alles.</translation>
    </message>
    <message>
        <source>Experiments, pages, courses and reports (*.spindrift *.md *.zip *.html)</source>
        <translation>Experimente, Seiten, Kurse und Berichte (*.spindrift *.md *.zip *.html)</translation>
    </message>
    <message>
        <source>Mark reports of this page…</source>
        <translation>Berichte zu dieser Seite bewerten…</translation>
    </message>
</context>
<context>
    <name>spindrift::FitView</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>angepasst</translation>
    </message>
    <message>
        <source>, leaving out %1</source>
        <translation>, %1 ausgelassen</translation>
    </message>
    <message>
        <source>The curve to fit</source>
        <translation>Die Art der Ausgleichskurve</translation>
    </message>
    <message>
        <source>A closed form to lay over the points, dashed</source>
        <translation>Eine geschlossene Formel, die gestrichelt über die Punkte gelegt wird</translation>
    </message>
    <message>
        <source>No fit</source>
        <translation>Nicht anpassen</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <translation>Gerade anpassen</translation>
    </message>
    <message>
        <source>Fit a power law</source>
        <translation>Potenzgesetz anpassen</translation>
    </message>
    <message>
        <source>Nothing measured yet</source>
        <translation>Noch nichts gemessen</translation>
    </message>
    <message>
        <source>No theory</source>
        <translation>Keine Theorie</translation>
    </message>
    <message>
        <source>For a theory, say which parameter the first column holds: “Name x…”.</source>
        <translation>Gib für eine Theorie an, welcher Parameter in der ersten Spalte steht: „x benennen…“.</translation>
    </message>
    <message>
        <source>A power law needs two different x values, with x and y above 0.</source>
        <translation>Ein Potenzgesetz braucht zwei verschiedene x-Werte, mit x und y über 0.</translation>
    </message>
    <message>
        <source>A fit needs two points.</source>
        <translation>Eine Ausgleichskurve braucht zwei Punkte.</translation>
    </message>
    <message>
        <source>A fit needs two different x values.</source>
        <translation>Eine Ausgleichskurve braucht zwei verschiedene x-Werte.</translation>
    </message>
</context>
<context>
    <name>spindrift::InsideBar</name>
    <message>
        <source>Place within the frame</source>
        <translation>Stelle innerhalb des Frames</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>%1 back (Shift+%2)</source>
        <translation>%1 zurück (Umschalt+%2)</translation>
    </message>
    <message>
        <source>%1 forward (%2)</source>
        <translation>%1 vor (%2)</translation>
    </message>
    <message>
        <source>Every phase is switched off.</source>
        <translation>Alle Phasen sind abgeschaltet.</translation>
    </message>
    <message>
        <source>the point</source>
        <translation>der Punkt</translation>
    </message>
    <message>
        <source>this is where it blows up</source>
        <translation>hier explodiert es</translation>
    </message>
    <message>
        <source>no tracer can look inside the GPU: see its twin</source>
        <translation>in die GPU kann man nicht hineinsehen: siehe ihren Zwilling</translation>
    </message>
    <message>
        <source>no values for %1 here</source>
        <translation>%1: hier keine Werte</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
</context>
<context>
    <name>spindrift::KeyPointer</name>
    <message>
        <source>Arrows point  ·  Enter clicks  ·  Shift+Enter picks  ·  H holds</source>
        <translation>Pfeile zeigen  ·  Enter klickt  ·  Umschalt+Enter wählt  ·  H hält</translation>
    </message>
</context>
<context>
    <name>spindrift::LabPane</name>
    <message>
        <source>Lab</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Portieren</translation>
    </message>
    <message>
        <source>Back to the code</source>
        <translation>Zurück zum Code</translation>
    </message>
</context>
<context>
    <name>spindrift::LookEditor</name>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Back to the lesson&apos;s own code</source>
        <translation>Zurück zum ursprünglichen Code der Lektion</translation>
    </message>
    <message>
        <source>Change a number or a colour, then Apply (Ctrl+Enter).</source>
        <translation>Ändere eine Zahl oder eine Farbe, dann „Anwenden“ (Strg+Enter).</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1
The last good program stays.</source>
        <translation>%1
Das letzte fehlerfreie Programm bleibt aktiv.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>This is your draft. Apply draws with it (Ctrl+Enter).</source>
        <translation>Das ist dein Entwurf. „Anwenden“ zeichnet damit (Strg+Enter).</translation>
    </message>
    <message>
        <source>The view is drawn with your code.</source>
        <translation>Die Szene wird mit deinem Code gezeichnet.</translation>
    </message>
    <message>
        <source>You reverted your shader</source>
        <translation>Du hast deinen Shader verworfen</translation>
    </message>
    <message>
        <source>float time (in seconds)</source>
        <translation>float time (in Sekunden)</translation>
    </message>
    <message>
        <source>Inputs: %1</source>
        <translation>Eingaben: %1</translation>
    </message>
</context>
<context>
    <name>spindrift::LuaEditor</name>
    <message>
        <source>C++</source>
        <translation>C++</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Race the C++</source>
        <translation>Gegen C++</translation>
    </message>
    <message>
        <source>Use the C++</source>
        <translation>C++ nehmen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Dein Code</translation>
    </message>
    <message>
        <source>The names in reach</source>
        <translation>Die verfügbaren Namen</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Running it…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Right. Your code is running.</source>
        <translation>Richtig. Dein Code läuft.</translation>
    </message>
    <message>
        <source>Show the built-in phase beneath your code</source>
        <translation>Die eingebaute Phase unter deinem Code zeigen</translation>
    </message>
    <message>
        <source>Run the built-in phases beside yours, as a ghost</source>
        <translation>Die eingebauten Phasen als Geist neben deinen laufen lassen</translation>
    </message>
    <message>
        <source>Go on with the built-in phase. Your code is kept.</source>
        <translation>Mit der eingebauten Phase weitermachen. Dein Code bleibt erhalten.</translation>
    </message>
    <message>
        <source>You started your code over</source>
        <translation>Du hast deinen Code von vorn begonnen</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Run this code</source>
        <translation>Diesen Code ausführen</translation>
    </message>
    <message>
        <source>From this frame on, without marking it</source>
        <translation>Ab diesem Frame, ohne ihn zu bewerten</translation>
    </message>
    <message>
        <source>From this frame on (Ctrl+Enter)</source>
        <translation>Ab diesem Frame (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>Run it beside the built-in phase, on states that you have not seen (Ctrl+Enter)</source>
        <translation>Neben der eingebauten Phase laufen lassen, mit Zuständen, die du nicht kennst (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>This code came with the experiment, and is not running. It can reach only the simulation.</source>
        <translation>Dieser Code kam mit dem Experiment und läuft nicht. Er kann nur auf die Simulation zugreifen.</translation>
    </message>
    <message>
        <source>Fill in each blank, then Check (Ctrl+Enter).</source>
        <translation>Fülle jede Lücke aus, dann Prüfen (Strg+Eingabe).</translation>
    </message>
    <message>
        <source>Your code is running. Step inside (I) to see its values.</source>
        <translation>Dein Code läuft. Geh hinein (I), um seine Werte zu sehen.</translation>
    </message>
    <message>
        <source>Write it, then Check (Ctrl+Enter).</source>
        <translation>Schreib es, dann Prüfen (Strg+Eingabe).</translation>
    </message>
    <message>
        <source>This is not running yet. Change it, then Run it (Ctrl+Enter).</source>
        <translation>Das läuft noch nicht. Ändere es, dann Anwenden (Strg+Eingabe).</translation>
    </message>
    <message>
        <source>The last good code keeps running.</source>
        <translation>Der letzte gute Code läuft weiter.</translation>
    </message>
</context>
<context>
    <name>spindrift::Whereabouts</name>
    <message>
        <source>cannot open that text: %1</source>
        <translation>kann diesen Text nicht öffnen: %1</translation>
    </message>
    <message>
        <source>the page stays as it was: %1</source>
        <translation>die Seite bleibt, wie sie war: %1</translation>
    </message>
    <message>
        <source>That experiment changes what the teacher&apos;s page has locked, so it has opened in the lesson itself.</source>
        <translation>Dieses Experiment ändert, was die Seite der Lehrkraft gesperrt hat, und wurde deshalb in der Lektion selbst geöffnet.</translation>
    </message>
    <message>
        <source>This is the run of %1. Their answers are in the report, and yours are as they were.</source>
        <translation>Das ist der Lauf von %1. Die Antworten dazu stehen im Bericht, und deine bleiben, wie sie waren.</translation>
    </message>
</context>
<context>
    <name>spindrift::MeasureTool</name>
    <message>
        <source>+ Add the picked one</source>
        <translation>+ Auswahl hinzufügen</translation>
    </message>
    <message>
        <source>What to do, at this frame</source>
        <translation>Was in diesem Frame geschehen soll</translation>
    </message>
    <message>
        <source>The frame of cursor A. You can also drag it in a plot.</source>
        <translation>Der Frame von Cursor A. Du kannst ihn auch in einem Diagramm ziehen.</translation>
    </message>
    <message>
        <source>The frame of cursor B. You can also drag it in a plot.</source>
        <translation>Der Frame von Cursor B. Du kannst ihn auch in einem Diagramm ziehen.</translation>
    </message>
    <message>
        <source>What the cursors read. With probes, A reads the first and B the second.</source>
        <translation>Was die Cursor ablesen. Gibt es Sonden, liest A die erste ab und B die zweite.</translation>
    </message>
    <message>
        <source>What to record</source>
        <translation>Was notiert wird</translation>
    </message>
    <message>
        <source>The parameter to record it against</source>
        <translation>Der Parameter, gegen den es aufgetragen wird</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Sonden</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Cursors</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Notieren</translation>
    </message>
    <message>
        <source>Shift-click the view to pick, then add a probe there. Its height joins the plot.</source>
        <translation>Wähle mit Umschalt+Klick eine Stelle in der Szene und setze dann dort eine Sonde. Ihre Höhe erscheint im Diagramm.</translation>
    </message>
    <message>
        <source>That one has a probe. Shift-click the view to pick another.</source>
        <translation>Dort sitzt schon eine Sonde. Wähle mit Umschalt+Klick eine andere Stelle in der Szene.</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>In this very frame, as an event of the run</source>
        <translation>Genau in diesem Frame, als Ereignis des Laufs</translation>
    </message>
    <message>
        <source>Done, in frame %1.</source>
        <translation>Ausgeführt, in Frame %1.</translation>
    </message>
    <message>
        <source>How many frames to run</source>
        <translation>Wie viele Frames gerechnet werden</translation>
    </message>
    <message>
        <source>From here</source>
        <translation>Ab hier</translation>
    </message>
    <message>
        <source>From frame 0</source>
        <translation>Ab Frame 0</translation>
    </message>
    <message>
        <source>With the sliders as they are, and the same kicks again</source>
        <translation>Mit den Reglern, wie sie jetzt stehen, und wieder mit denselben Stößen</translation>
    </message>
    <message>
        <source>the run</source>
        <translation>die Länge des Laufs</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>a cursor</source>
        <translation>ein Cursor</translation>
    </message>
    <message>
        <source>To the peaks</source>
        <translation>Zu den Gipfeln</translation>
    </message>
    <message>
        <source>The first peak of each of two probes; without them, two crests in a row</source>
        <translation>Bei zwei Sonden der erste Gipfel von jeder; ohne Sonden zwei aufeinanderfolgende Gipfel</translation>
    </message>
    <message>
        <source>on</source>
        <translation>auf</translation>
    </message>
    <message>
        <source>Add to the table</source>
        <translation>In die Tabelle</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Take this probe away</source>
        <translation>Diese Sonde entfernen</translation>
    </message>
    <message>
        <source>Take probe %1 away</source>
        <translation>Sonde %1 entfernen</translation>
    </message>
    <message>
        <source>Time is B − A, in frames. Speed is the distance between the first two probes over that.</source>
        <translation>Die Zeit ist B − A, in Frames. Die Geschwindigkeit ist der Abstand der ersten beiden Sonden, geteilt durch diese Zeit.</translation>
    </message>
    <message>
        <source>The run so far does not hold two peaks. Run it further.</source>
        <translation>Der Lauf enthält noch keine zwei Gipfel. Lass ihn weiterlaufen.</translation>
    </message>
    <message>
        <source>That cannot be read yet. A speed needs two probes, and a value needs its frame to have been run.</source>
        <translation>Das lässt sich noch nicht ablesen. Eine Geschwindigkeit braucht zwei Sonden, und für einen Wert muss sein Frame schon gerechnet sein.</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>Die Tabelle ist voll.</translation>
    </message>
    <message>
        <source>%1 changed between the cursors. Run it again from frame 0.</source>
        <translation>%1 hat sich zwischen den Cursorn geändert. Wiederhole den Lauf ab Frame 0.</translation>
    </message>
    <message>
        <source>You took a probe away</source>
        <translation>Du hast eine Sonde entfernt</translation>
    </message>
    <message>
        <source>Row %1: %2 %3, %4 %5.</source>
        <translation>Zeile %1: %2 %3, %4 %5.</translation>
    </message>
    <message>
        <source>It has a table of its own. The one before is in the Table tab, under “Other tables”.</source>
        <translation>Sie hat eine eigene Tabelle. Die vorige steht im Reiter „Tabelle“ unter „Andere Tabellen“.</translation>
    </message>
    <message>
        <source>The Table tab plots them.</source>
        <translation>Das Diagramm dazu steht im Reiter „Tabelle“.</translation>
    </message>
</context>
<context>
    <name>spindrift::Navigator</name>
    <message>
        <source>this link cannot be followed: %1</source>
        <translation>diesem Link lässt sich nicht folgen: %1</translation>
    </message>
    <message>
        <source>it names a file on a web site, so open it in a browser</source>
        <translation>er nennt eine Datei auf einer Website, öffne ihn also im Browser</translation>
    </message>
    <message>
        <source>This link replaced the rule that you had typed</source>
        <translation>Dieser Link hat deine getippte Regel ersetzt</translation>
    </message>
    <message>
        <source>This link has put a rule in the editor. It waits for you to run it.</source>
        <translation>Dieser Link hat eine Regel in den Editor gelegt. Sie wartet, bis du sie ausführst.</translation>
    </message>
    <message>
        <source>this page is a file of your own, so no link can name it</source>
        <translation>diese Seite ist deine eigene Datei, also kann kein Link sie nennen</translation>
    </message>
    <message>
        <source>It has the sliders as they are now, but no room for how you moved them.</source>
        <translation>Er enthält die Regler, wie sie jetzt stehen, hat aber keinen Platz dafür, wie du sie bewegt hast.</translation>
    </message>
    <message>
        <source>It has the sliders, but no room for all that you did in the view.</source>
        <translation>Er enthält die Regler, hat aber keinen Platz für alles, was du in der Ansicht getan hast.</translation>
    </message>
    <message>
        <source>It leaves out Lua, loaded tables and the seed.</source>
        <translation>Lua, geladene Tabellen und der Startwert des Zufalls fehlen darin.</translation>
    </message>
</context>
<context>
    <name>spindrift::Notice</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>spindrift::PageBrowser</name>
    <message>
        <source>The lesson&apos;s text</source>
        <translation>Der Text der Lektion</translation>
    </message>
</context>
<context>
    <name>spindrift::ParameterPane</name>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Put every parameter back</source>
        <translation>Alle Parameter zurücksetzen</translation>
    </message>
    <message>
        <source>›  More</source>
        <translation>›  Mehr</translation>
    </message>
    <message>
        <source>‹  Fewer</source>
        <translation>‹  Weniger</translation>
    </message>
    <message>
        <source>›  More (%1 changed)</source>
        <translation>›  Mehr (%1 geändert)</translation>
    </message>
</context>
<context>
    <name>spindrift::PhaseTabs</name>
    <message>
        <source>Phase %1 of each frame.</source>
        <translation>Phase %1 jedes Frames.</translation>
    </message>
    <message>
        <source>More of this lesson&apos;s code.</source>
        <translation>Weiterer Code dieser Lektion.</translation>
    </message>
    <message>
        <source>It has lines that are new in this lesson.</source>
        <translation>Einige Zeilen sind in dieser Lektion neu.</translation>
    </message>
    <message>
        <source>It runs your code.</source>
        <translation>Sie führt deinen Code aus.</translation>
    </message>
</context>
<context>
    <name>spindrift::Player</name>
    <message>
        <source>Stepping on the GPU needs OpenGL 3.3, which this display lacks.</source>
        <translation>Das Rechnen auf der GPU braucht OpenGL 3.3, das diesem Display fehlt.</translation>
    </message>
    <message>
        <source>The CPU has taken over, because %1</source>
        <translation>Die CPU hat übernommen, denn %1</translation>
    </message>
    <message>
        <source>This link replaced your ghost</source>
        <translation>Dieser Link hat deinen Geist ersetzt</translation>
    </message>
    <message>
        <source>This link replaced your ghost and probes</source>
        <translation>Dieser Link hat deinen Geist und deine Sonden ersetzt</translation>
    </message>
    <message>
        <source>This link replaced your probes</source>
        <translation>Dieser Link hat deine Sonden ersetzt</translation>
    </message>
    <message>
        <source>The pin replaced your ghost</source>
        <translation>„Merken“ hat deinen Geist ersetzt</translation>
    </message>
    <message>
        <source>Compare replaced your ghost</source>
        <translation>„Vergleichen“ hat deinen Geist ersetzt</translation>
    </message>
    <message>
        <source>You let the ghost go</source>
        <translation>Du hast den Geist entfernt</translation>
    </message>
    <message>
        <source>The experiment brought its own plots, drafts or tables</source>
        <translation>Das Experiment hat eigene Diagramme, Entwürfe oder Tabellen mitgebracht</translation>
    </message>
    <message>
        <source>This page has hidden the code.</source>
        <translation>Diese Seite hat den Code verborgen.</translation>
    </message>
</context>
<context>
    <name>spindrift::PlotCard</name>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Time taken</source>
        <translation>Rechenzeit</translation>
    </message>
    <message>
        <source>Lock the axes. The wheel zooms, a drag pans, a double click resets.</source>
        <translation>Achsen festhalten. Das Mausrad zoomt, Ziehen verschiebt, ein Doppelklick setzt zurück.</translation>
    </message>
    <message>
        <source>Change this plot</source>
        <translation>Dieses Diagramm ändern</translation>
    </message>
    <message>
        <source>Also show</source>
        <translation>Außerdem zeigen</translation>
    </message>
    <message>
        <source>Plot against</source>
        <translation>Auftragen gegen</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Show the closed form</source>
        <translation>Geschlossene Formel zeigen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Plot: %1</source>
        <translation>Diagramm: %1</translation>
    </message>
    <message>
        <source>⚠ note</source>
        <translation>⚠ Hinweis</translation>
    </message>
    <message>
        <source>A formula…</source>
        <translation>Eine Formel…</translation>
    </message>
    <message>
        <source>Plot a formula</source>
        <translation>Eine Formel auftragen</translation>
    </message>
    <message>
        <source>In the names of this menu, frame and seconds, as in sqrt(energy)</source>
        <translation>Aus den Namen dieses Menüs, frame und seconds, etwa sqrt(energy)</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Remove what was added</source>
        <translation>Hinzugefügtes entfernen</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Save as PNG or PDF…</source>
        <translation>Als PNG oder PDF speichern…</translation>
    </message>
</context>
<context>
    <name>spindrift::PlotPane</name>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>+  Plot a variable</source>
        <translation>+  Größe auftragen</translation>
    </message>
    <message>
        <source>You changed a plot</source>
        <translation>Du hast ein Diagramm geändert</translation>
    </message>
    <message>
        <source>You removed a plot</source>
        <translation>Du hast ein Diagramm entfernt</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Keep this run as a ghost, then change something (G)</source>
        <translation>Diesen Lauf als Geist behalten und dann etwas ändern (G)</translation>
    </message>
    <message>
        <source>Probes, cursors, tables, spectra and sweeps</source>
        <translation>Sonden, Cursor, Tabellen, Spektren und Messreihen</translation>
    </message>
    <message>
        <source>Run a ghost without this lesson&apos;s idea: %1</source>
        <translation>Einen Geist ohne die Idee dieser Lektion mitlaufen lassen: %1</translation>
    </message>
</context>
<context>
    <name>spindrift::PortTool</name>
    <message>
        <source>What your code has run on the exported state</source>
        <translation>Was dein Code mit dem exportierten Zustand gerechnet hat</translation>
    </message>
    <message>
        <source>The field that your table holds</source>
        <translation>Das Feld, das in deiner Tabelle steht</translation>
    </message>
    <message>
        <source>As a share of the field&apos;s largest value</source>
        <translation>Als Anteil am größten Wert des Feldes</translation>
    </message>
    <message>
        <source>Export this state…</source>
        <translation>Zustand exportieren…</translation>
    </message>
    <message>
        <source>A CSV table for each field, and the parameters</source>
        <translation>Eine CSV-Tabelle für jedes Feld, dazu die Parameter</translation>
    </message>
    <message>
        <source>Compare with your table…</source>
        <translation>Mit deiner Tabelle vergleichen…</translation>
    </message>
    <message>
        <source>Rebuilding this in another engine? Find the first cell where yours differs.</source>
        <translation>Du baust das in einer anderen Engine nach? Finde die erste Zelle, in der dein Ergebnis abweicht.</translation>
    </message>
    <message>
        <source>2.  In your code, load it and run</source>
        <translation>2.  Lade ihn in deinem Code, rechne</translation>
    </message>
    <message>
        <source>then write</source>
        <translation>und schreibe</translation>
    </message>
    <message>
        <source>to within</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Experiment, with its tables beside it (*.spindrift)</source>
        <translation>Experiment, mit den Tabellen daneben (*.spindrift)</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tabellen (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>one frame</source>
        <translation>einen Frame</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>Frame %1 is in %2. A grid has its bottom row first, and no wall cells.</source>
        <translation>Frame %1 steht in %2. Ein Gitter beginnt mit der untersten Zeile und enthält keine Wandzellen.</translation>
    </message>
    <message>
        <source>the tolerance</source>
        <translation>die Toleranz</translation>
    </message>
    <message>
        <source>From frame %1, after %2: %3</source>
        <translation>Ab Frame %1 %2 gerechnet: %3</translation>
    </message>
    <message>
        <source>It is picked now: Step inside shows how Spindrift got its value.</source>
        <translation>Die Zelle ist jetzt ausgewählt: „Hineingehen“ zeigt, wie Spindrift auf ihren Wert kommt.</translation>
    </message>
    <message>
        <source>It is picked now. Step inside runs the earlier phases first, so its numbers differ from these.</source>
        <translation>Die Zelle ist jetzt ausgewählt. „Hineingehen“ rechnet erst die früheren Phasen und zeigt deshalb andere Zahlen als diese.</translation>
    </message>
    <message>
        <source>Working out the frame</source>
        <translation>Der Frame wird berechnet</translation>
    </message>
</context>
<context>
    <name>spindrift::RuleEditor</name>
    <message>
        <source>The acceleration</source>
        <translation>Die Beschleunigung</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>From this frame on (Enter)</source>
        <translation>Ab diesem Frame (Enter)</translation>
    </message>
    <message>
        <source>%1. The last good rule is still running.</source>
        <translation>%1. Die letzte fehlerfreie Regel läuft weiter.</translation>
    </message>
    <message>
        <source>h height, v speed, l and r the neighbours&apos; heights, k c f the sliders, i the point, t the frame.</source>
        <translation>h Höhe, v Geschwindigkeit, l und r die Höhen der Nachbarn, k c f die Regler, i der Punkt, t der Frame.</translation>
    </message>
    <message>
        <source>This replaced the rule that you had typed</source>
        <translation>Das hat die Regel ersetzt, die du getippt hattest</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deine</translation>
    </message>
    <message>
        <source>This is not running yet.</source>
        <translation>Das läuft noch nicht.</translation>
    </message>
</context>
<context>
    <name>spindrift::SceneView</name>
    <message>
        <source>The view</source>
        <translation>Die Szene</translation>
    </message>
    <message>
        <source>Running on the CPU</source>
        <translation>Läuft auf der CPU</translation>
    </message>
    <message>
        <source>Fragment shaders</source>
        <translation>Fragment-Shader</translation>
    </message>
    <message>
        <source>Compute shader</source>
        <translation>Compute-Shader</translation>
    </message>
    <message>
        <source>Fragment shader (no GL 4.3)</source>
        <translation>Fragment-Shader (kein GL 4.3)</translation>
    </message>
    <message>
        <source>%1, software GL</source>
        <translation>%1, Software-GL</translation>
    </message>
    <message>
        <source>Below real time: %1% of the speed</source>
        <translation>Langsamer als Echtzeit: %1&#xa0;% des Tempos</translation>
    </message>
    <message>
        <source>This view needs OpenGL 3.3, which this display lacks. Mesa&apos;s software driver will do (package libgl1-mesa-dri). The text, the code, the sliders and the plots all work without it.</source>
        <translation>Diese Szene braucht OpenGL 3.3, das diesem Display fehlt. Der Software-Treiber von Mesa genügt (Paket libgl1-mesa-dri). Text, Code, Regler und Diagramme funktionieren auch ohne.</translation>
    </message>
    <message>
        <source>This scene cannot be drawn here: %1</source>
        <translation>Diese Szene lässt sich hier nicht zeichnen: %1</translation>
    </message>
    <message>
        <source>Pre-warming the flow</source>
        <translation>Die Strömung wird vorgewärmt</translation>
    </message>
    <message>
        <source>Your shader has become too slow to draw, so the lesson&apos;s own is back. Your text is kept.</source>
        <translation>Dein Shader ist zu langsam geworden, deshalb zeichnet wieder der der Lektion. Dein Text bleibt erhalten.</translation>
    </message>
    <message>
        <source>The ghost, or the values of this step</source>
        <translation>Der Geist oder die Werte dieses Schritts</translation>
    </message>
    <message>
        <source>This view needs WebGL 2, which this browser lacks or has switched off. The text, the code, the sliders and the plots all work without it.</source>
        <translation>Diese Ansicht braucht WebGL 2, das diesem Browser fehlt oder das abgeschaltet ist. Text, Code, Regler und Diagramme funktionieren auch ohne.</translation>
    </message>
</context>
<context>
    <name>spindrift::SearchBox</name>
    <message>
        <source>Search lessons and terms</source>
        <translation>Lektionen und Begriffe suchen</translation>
    </message>
    <message>
        <source>Ctrl+F. Leave it empty for the whole glossary.</source>
        <translation>Strg+F. Bleibt das Feld leer, erscheint das ganze Glossar.</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>term, from %1</source>
        <translation>Begriff aus „%1“</translation>
    </message>
    <message>
        <source>No page or term has all of those words.</source>
        <translation>Keine Seite und kein Begriff enthält all diese Wörter.</translation>
    </message>
</context>
<context>
    <name>spindrift::SeekBanner</name>
    <message>
        <source>How far the seek has got</source>
        <translation>Wie weit der Sprung gekommen ist</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop at the frame that has been reached (Esc)</source>
        <translation>Beim erreichten Frame anhalten (Esc)</translation>
    </message>
    <message>
        <source>Working out frame %L1</source>
        <translation>Frame %L1 wird berechnet</translation>
    </message>
</context>
<context>
    <name>spindrift::SiteCopy</name>
    <message>
        <source>%1 did not come: %2</source>
        <translation>%1 ist nicht angekommen: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB</source>
        <translation>%1 ist größer als die Grenze von %2 MiB</translation>
    </message>
</context>
<context>
    <name>spindrift::SpectrumTool</name>
    <message>
        <source>The observable</source>
        <translation>Die Messgröße</translation>
    </message>
    <message>
        <source>More frames tell closer frequencies apart</source>
        <translation>Mehr Frames trennen auch Frequenzen, die dichter beieinanderliegen</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 Frames</translation>
    </message>
    <message>
        <source>Amplitudes in</source>
        <translation>Amplituden von</translation>
    </message>
    <message>
        <source>over the last</source>
        <translation>über die letzten</translation>
    </message>
    <message>
        <source>cycles a frame</source>
        <translation>Zyklen pro Frame</translation>
    </message>
    <message>
        <source>amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>The highest peak is at %1 cycles a frame: a period of %2 frames.</source>
        <translation>Die höchste Spitze liegt bei %1 Zyklen pro Frame: eine Periode von %2 Frames.</translation>
    </message>
    <message>
        <source>These frames are too few to show anything repeat.</source>
        <translation>In so wenigen Frames wiederholt sich noch nichts.</translation>
    </message>
</context>
<context>
    <name>spindrift::StabilityMeter</name>
    <message>
        <source>Stability</source>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>The step is stable while %1 stays below %2.</source>
        <translation>Der Schritt ist stabil, solange %1 unter %2 bleibt.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Unstable</source>
        <translation>Instabil</translation>
    </message>
</context>
<context>
    <name>spindrift::SweepTool</name>
    <message>
        <source>The parameter to vary</source>
        <translation>Der Parameter, der variiert wird</translation>
    </message>
    <message>
        <source>Its first value</source>
        <translation>Sein erster Wert</translation>
    </message>
    <message>
        <source>Its last value</source>
        <translation>Sein letzter Wert</translation>
    </message>
    <message>
        <source>How many runs</source>
        <translation>Anzahl der Läufe</translation>
    </message>
    <message>
        <source>What to take from each run. Times are in frames.</source>
        <translation>Was in jedem Lauf gemessen wird. Zeiten sind in Frames angegeben.</translation>
    </message>
    <message>
        <source>The observable</source>
        <translation>Die Messgröße</translation>
    </message>
    <message>
        <source>The length of each run</source>
        <translation>Die Länge jedes Laufs</translation>
    </message>
    <message>
        <source>From frame 0, with the other sliders as they are and the same kicks</source>
        <translation>Ab Frame 0, mit den übrigen Reglern, wie sie jetzt stehen, und mit denselben Stößen</translation>
    </message>
    <message>
        <source>last value</source>
        <translation>letzter Wert</translation>
    </message>
    <message>
        <source>maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>RMS</translation>
    </message>
    <message>
        <source>period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>arrival time</source>
        <translation>Ankunftszeit</translation>
    </message>
    <message>
        <source>time of first peak</source>
        <translation>Zeit des 1. Gipfels</translation>
    </message>
    <message>
        <source>settling time</source>
        <translation>Abklingzeit</translation>
    </message>
    <message>
        <source>time of blow-up</source>
        <translation>Explosionszeit</translation>
    </message>
    <message>
        <source>Runs done</source>
        <translation>Fertige Läufe</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variiere</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>in</source>
        <translation>in</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>Läufen</translation>
    </message>
    <message>
        <source>of</source>
        <translation>von</translation>
    </message>
    <message>
        <source>in</source>
        <comment>a number of frames</comment>
        <translation>über</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>a run&apos;s length</source>
        <translation>die Länge eines Laufs</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Left out: %1 that blew up, and %2 that had no such thing within their frames.</source>
        <translation>Ausgelassene Läufe: %1 wegen einer Explosion und %2, weil das Gesuchte in ihren Frames nicht vorkam.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>A new sweep replaced the last one</source>
        <translation>Eine neue Messreihe hat die letzte ersetzt</translation>
    </message>
    <message>
        <source>These frames come first, and are not measured: a swing needs time to settle</source>
        <translation>Diese Frames kommen zuerst und werden nicht gemessen: Eine Schwingung braucht Zeit zum Einschwingen</translation>
    </message>
    <message>
        <source>amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>phase lag</source>
        <translation>Phasenverschiebung</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>the frames to skip</source>
        <translation>die übersprungenen Frames</translation>
    </message>
    <message>
        <source>; measured from frame %1</source>
        <translation>; gemessen ab Frame %1</translation>
    </message>
</context>
<context>
    <name>spindrift::TableCells</name>
    <message>
        <source>a cell</source>
        <translation>eine Zelle</translation>
    </message>
    <message>
        <source>a table has at most %L1 rows</source>
        <translation>eine Tabelle hat höchstens %L1 Zeilen</translation>
    </message>
    <message>
        <source>a table has two columns, and that would need more</source>
        <translation>eine Tabelle hat zwei Spalten, und das bräuchte mehr</translation>
    </message>
    <message>
        <source>You changed the table</source>
        <translation>Du hast die Tabelle geändert</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messwerte</translation>
    </message>
</context>
<context>
    <name>spindrift::TableTool</name>
    <message>
        <source>Name x…</source>
        <translation>x benennen…</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>Alle löschen</translation>
    </message>
    <message>
        <source>Remove row</source>
        <translation>Zeile löschen</translation>
    </message>
    <message>
        <source>Say which parameter the first column holds</source>
        <translation>Gib an, welcher Parameter in der ersten Spalte steht</translation>
    </message>
    <message>
        <source>Other tables…</source>
        <translation>Andere Tabellen…</translation>
    </message>
    <message>
        <source>You changed the table</source>
        <translation>Du hast die Tabelle geändert</translation>
    </message>
    <message>
        <source>You removed rows from the table</source>
        <translation>Du hast Zeilen aus der Tabelle entfernt</translation>
    </message>
</context>
<context>
    <name>spindrift::TextPane</name>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>↓  An exercise waits</source>
        <translation>↓  Eine Aufgabe wartet</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>“spindrift check” lists all %1 faults.</source>
        <translation>„spindrift check“ nennt alle %1 Fehler.</translation>
    </message>
    <message>
        <source>A teacher&apos;s page starts no program, so this address is on the clipboard: %1</source>
        <translation>Die Seite einer Lehrkraft startet keine Programme, deshalb liegt diese Adresse jetzt in der Zwischenablage: %1</translation>
    </message>
    <message>
        <source>This link is at fault: %1</source>
        <translation>Dieser Link ist fehlerhaft: %1</translation>
    </message>
    <message>
        <source>Widen the text (Ctrl+4)</source>
        <translation>Den Text verbreitern (Strg+4)</translation>
    </message>
</context>
<context>
    <name>spindrift::TogetherList</name>
    <message>
        <source>on this page</source>
        <translation>auf dieser Seite</translation>
    </message>
</context>
<context>
    <name>spindrift::ToolsMenu</name>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>Einen Frame zurück</translation>
    </message>
    <message>
        <source>Step inside</source>
        <translation>Hineingehen</translation>
    </message>
    <message>
        <source>Pin the run as a ghost</source>
        <translation>Den Lauf als Geist merken</translation>
    </message>
    <message>
        <source>Compare without the lesson&apos;s idea</source>
        <translation>Ohne die Idee der Lektion vergleichen</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Large plots</source>
        <translation>Große Diagramme</translation>
    </message>
    <message>
        <source>Tall code</source>
        <translation>Hoher Code</translation>
    </message>
    <message>
        <source>Wide text</source>
        <translation>Breiter Text</translation>
    </message>
    <message>
        <source>The view alone</source>
        <translation>Nur die Szene</translation>
    </message>
    <message>
        <source>Show every tool in every lesson</source>
        <translation>In jeder Lektion alle Werkzeuge zeigen</translation>
    </message>
    <message>
        <source>Write a phase in Lua</source>
        <translation>Eine Phase in Lua schreiben</translation>
    </message>
    <message>
        <source>No phase here can be written: this page does not allow it, or the graphics card runs them all.</source>
        <translation>Hier lässt sich keine Phase schreiben: Diese Seite erlaubt es nicht, oder alle laufen auf der Grafikkarte.</translation>
    </message>
</context>
<context>
    <name>spindrift::TopBar</name>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>Vorige Lektion</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>‹  Previous</source>
        <translation>‹  Vorige</translation>
    </message>
    <message>
        <source>Next  ›</source>
        <translation>Nächste  ›</translation>
    </message>
    <message>
        <source>%1  ·  %2 of %3</source>
        <translation>%1  ·  %2 von %3</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Text, view, sliders, code and plots (Ctrl+1)</source>
        <translation>Text, Szene, Regler, Code und Diagramme (Strg+1)</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The view, the sliders and large plots (Ctrl+2)</source>
        <translation>Die Szene, die Regler und große Diagramme (Strg+2)</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>The view beside tall code (Ctrl+3)</source>
        <translation>Die Szene neben hohem Code (Strg+3)</translation>
    </message>
</context>
<context>
    <name>spindrift::Transport</name>
    <message>
        <source>‹ Back</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Step inside</source>
        <translation>Hineingehen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>Schritt ›</translation>
    </message>
    <message>
        <source>From frame 0, keeping the sliders (Home)</source>
        <translation>Ab Frame 0; die Regler bleiben, wie sie sind (Pos1)</translation>
    </message>
    <message>
        <source>One frame back ( , )</source>
        <translation>Einen Frame zurück ( , )</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Start oder Pause (Leertaste)</translation>
    </message>
    <message>
        <source>One frame forward ( . )</source>
        <translation>Einen Frame vor ( . )</translation>
    </message>
    <message>
        <source>Go through the next frame by phase, round and line (I)</source>
        <translation>Den nächsten Frame phasen-, runden- und zeilenweise durchgehen (I)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>Speed. The physics is the same at every one.</source>
        <translation>Abspieltempo. Die Physik ist bei jedem Tempo dieselbe.</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Tempo: %1</translation>
    </message>
</context>
<context>
    <name>spindrift::ViewMenu</name>
    <message>
        <source>Light theme</source>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>Projector mode</source>
        <translation>Beamer-Modus</translation>
    </message>
    <message>
        <source>Open pages paused</source>
        <translation>Seiten angehalten öffnen</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>Tasten…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>spindrift::ViewPane</name>
    <message>
        <source>View</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>A second run, with the same kicks and the same noise. Click to let it go.</source>
        <translation>Ein zweiter Lauf mit denselben Stößen und demselben Rauschen. Ein Klick entlässt ihn.</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Go back to before it went wrong</source>
        <translation>Zurück zu dem Moment, bevor es schiefging</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Start again with this lesson&apos;s own settings</source>
        <translation>Mit den Standardwerten dieser Lektion neu beginnen</translation>
    </message>
    <message>
        <source>It blew up. %1</source>
        <translation>Die Simulation ist explodiert. %1</translation>
    </message>
    <message>
        <source>%1, catching up</source>
        <translation>%1, holt auf</translation>
    </message>
    <message>
        <source>ghost: %1</source>
        <translation>Geist: %1</translation>
    </message>
    <message>
        <source>Camera keys</source>
        <translation>Kameratasten</translation>
    </message>
    <message>
        <source>Run your ghost</source>
        <translation>Deinen Geist starten</translation>
    </message>
    <message>
        <source>The view alone (Ctrl+5)</source>
        <translation>Nur die Szene (Strg+5)</translation>
    </message>
    <message>
        <source>It has a typed rule or Lua in it, so it waits to be asked.</source>
        <translation>Er enthält eine getippte Regel oder Lua und wartet deshalb, bis du ihn startest.</translation>
    </message>
</context>
<context>
    <name>spindrift::Writing</name>
    <message>
        <source>This phase has no version in Lua to start from.</source>
        <translation>Für diese Phase gibt es keine Lua-Fassung als Ausgangspunkt.</translation>
    </message>
    <message>
        <source>What you write here runs in its place.</source>
        <translation>Was du hier schreibst, läuft an ihrer Stelle.</translation>
    </message>
    <message>
        <source>%1, from frame %2</source>
        <translation>%1, ab Frame %2</translation>
    </message>
</context>
</TS>
