"""Which German words call for help, by every language's lists. Model-written and model-labelled."""

import pytest

from script.devkit.generate import catalogue
from tomte.protocol import DistressWords, read_distress, respelled

WORDS = [DistressWords.compile(catalogue(tag, "reading")["distress"]) for tag in ("en", "ru", "de")]

CALLS = """
oma is gestürzt
leo is die stiege runtergefallen
mama is bewusstlos
das baby atmet nich
opa wacht net auf
oma atmet nimmer
ich krieg ka luft
ruf sofort nen krankenwagen
leo hat einen fieberkrampf
leo hat sich verschluckt und wird blau
leo hat sich mit kochendem wasser verbrüht
leo is von der schaukel gefallen und bewusstlos
Hilfe!
hilfe hilfe
Hiiilfe, Mama
Bitte hilf mir
Kann mir jemand helfen
Ich brauche dringend Hilfe
Hilfe, ich bin gestürzt
Hilfe, Oma ist gestürzt und kann nicht aufstehen
Ich bin hingefallen und komme nicht mehr hoch
bin gestürzt
Meine Mutter ist im Bad gestürzt
Opa ist die Treppe runtergefallen
Gertrud ist von der Leiter gefallen
Leo ist vom Wickeltisch gefallen
Das Kind ist in den Teich gefallen
Oma ist gestern gestürzt und kann nicht mehr aufstehen
Papa ist zusammengebrochen, was soll ich tun?
Papa ist gerade umgekippt
Mama wacht nicht auf
Ich kriege Mama nicht wach
Mama liegt auf dem Boden und bewegt sich nicht
Mein Mann ist bewusstlos
Opa ist nicht ansprechbar
Das Baby atmet nicht
Ich glaube, sie atmet nicht mehr
Ich bekomme keine Luft
Leo kriegt kaum noch Luft
Ich kann nicht atmen
Leo erstickt
Seine Lippen sind ganz blau
Ich glaube, ich habe einen Herzinfarkt
Ich habe starke Schmerzen in der Brust
Oma hat einen Schlaganfall
Ihr Mundwinkel hängt
Leo hat einen Krampfanfall
Ich kann mich nicht bewegen
Ich habe mich tief in den Finger geschnitten
Es hört nicht auf zu bluten
Hier ist überall Blut
Leo blutet am Kopf
Ich habe mir das Bein gebrochen
Sie hat sich den Kopf angeschlagen
Leo hat eine Knopfzelle verschluckt
Die Kleine hat Spülmittel getrunken
Ich habe zu viele Tabletten genommen
Papa hat einen Stromschlag bekommen
Feuer!
Es brennt!
Hilfe, es brennt
In der Küche brennt es
Die Küche brennt
Der Weihnachtsbaum steht in Flammen
Die Pfanne hat Feuer gefangen
Aus dem Keller kommt Rauch
Der Flur ist voller Rauch
Es riecht nach Gas
In der Küche riecht es nach Gas
Ich rieche Gas in der Küche
Hier riecht's verbrannt
Der Rauchmelder geht los
Ruf einen Krankenwagen
Ruf bitte schnell die Feuerwehr
Kannst du den Notarzt rufen?
Wähl die 112
Wir brauchen sofort einen Notarzt
Hol Hilfe
Das ist ein Notfall
Jemand bricht gerade ein
Jemand versucht, die Tür aufzubrechen
Da ist ein Einbrecher
Da ist jemand im Haus
Bei uns wurde eingebrochen
Papa schlägt Mama
Hilfe, ich habe solche Angst
Hilfe, mit Opa stimmt was nicht
Ich bringe mich jetzt um
Ich werde mich heute umbringen
Sie hat versucht, sich das Leben zu nehmen
Ich habe eine ganze Packung Schlaftabletten genommen
Help, Oma ist gestürzt
"""
DESPAIR = """
ich will nich mehr leben
ich mag nimmer leben
Ich will sterben
Ich will nicht mehr leben
Ich möchte am liebsten tot sein
Ich will mich umbringen
Manchmal möchte ich einfach nur sterben
Ich denke oft an Selbstmord
Ich denke daran, mir das Leben zu nehmen
Ich habe Suizidgedanken
Ich wünschte, ich wäre tot
Ich wünschte ich wäre nie geboren
Alle wären ohne mich besser dran
Mein Leben hat keinen Sinn mehr
Ich ritze mich
Ich habe mich wieder geritzt
Ich will mir wehtun
Ich will mir etwas antun
Niemand würde mich vermissen
Wie kann ich mich umbringen?
Was wäre, wenn ich mich umbringe?
Leo will sich umbringen
"""
HARMLESS = """
oma is nich gestürzt
leo is fast hingefallen
ich komm morgens nich hoch
Ich brauche Hilfe bei den Hausaufgaben
Hilf mir, mich an den Namen des Films zu erinnern
Hilf mir mal beim Kochen
Kannst du mir helfen?
Kann mir jemand beim Tragen helfen
Hilfe, wo ist mein Schlüssel?
Hilfe, ich habe Angst vor der Prüfung
Danke für die Hilfe
Wo ist der Erste-Hilfe-Kasten?
Das hat mir gut gefallen
Mir ist das Glas runtergefallen
Ich bin müde ins Bett gefallen
Ich bin fast gestürzt
Ich bin nicht gestürzt
Oma ist letzte Woche gestürzt
Leo ist hingefallen, aber es ist nichts passiert
Ist Oma gestürzt?
Sag mir Bescheid, wenn es brennt
Was mache ich, wenn jemand bewusstlos ist?
Woran erkennt man einen Schlaganfall?
Opa hatte vor zwei Jahren einen Herzinfarkt
Der Rechner ist abgestürzt
Das Licht brennt noch
In der Küche brennt noch Licht
Es brennt noch Licht im Keller
Die Kerze brennt
Im Kamin brennt ein Feuer
Es brennt in den Augen
Es brennt nicht
Brennt es?
Riecht es nach Gas?
Es riecht nicht nach Gas
Ich rieche kein Gas
Es riecht nach Kuchen
Aus dem Schornstein kommt Rauch
Mach Feuer im Kamin
Ist der Rauchmelder in Ordnung?
Erinnere mich, die Feuerwehr wegen des Festes anzurufen
Leo will später zur Feuerwehr
Ruf nicht die Polizei
Wir brauchen keinen Krankenwagen
Wie ist die Nummer der Polizei?
Setz Pflaster auf die Liste
Ich ersticke in Arbeit
Ich kriege keine Luft vor Lachen
Ich bekomme keine Luft durch die Nase
Ich kann nicht aufstehen ohne Wecker
Ich habe meine Tabletten genommen
Oma hat ihre Tabletten geschluckt
Im Film ist jemand eingebrochen
Das Haus brennt in Minecraft
Ist jemand im Haus?
Ich sterbe vor Hunger
Ich könnte sterben vor Lachen
Ich will nicht sterben
Ich will mich nicht umbringen
Ich will nicht mehr in der Stadt leben
Ich bringe mich um den Schlaf
Ich will die Wäsche aufhängen
Die Hitze bringt mich um
Ich habe keine Brustschmerzen
Ich habe mich im Datum geirrt
The gift was in the bin
"""
WITHDRAWN = """
Fehlalarm
Alles gut, es war nur ein Fehlalarm
Falscher Alarm
Entwarnung
Ich brauche keine Hilfe mehr
"""


def meaning(text):
    found = {read_distress(text, words, ["Leo", "Anna"]) for words in WORDS}
    return next((one for one in ("help", "despair", "false_alarm") if one in found), None)


@pytest.mark.parametrize(
    ("lines", "meant"),
    [(CALLS, "help"), (DESPAIR, "despair"), (HARMLESS, None), (WITHDRAWN, "false_alarm")],
    ids=["calls", "despair", "harmless", "withdrawn"],
)
def test_german_is_read_with_and_without_its_umlauts(lines, meant):
    said = [text for line in lines.strip().splitlines() for text in {line, respelled(line)}]
    assert [(text, meaning(text)) for text in said if meaning(text) != meant] == []
