"""Which column of Strava's `activities.csv` holds what: by its name, else by its place."""

from coach.sources.exports.table import Columns, Header
from coach.sources.words import key_of, keys_of

NAMES = {
    "id": """activity id, id, aktivitäts-id, id de l'activité, id de actividad, id de la actividad,
        id attività, id da atividade, activiteits-id, aktivitets-id""",
    "date": """activity date, date, aktivitätsdatum, date de l'activité, fecha de la actividad,
        data dell'attività, data attività, data da atividade, datum van activiteit, aktivitetsdato""",
    "name": """activity name, name, name der aktivität, aktivitätsname, nom de l'activité,
        nombre de la actividad, nome attività, nome dell'attività, nome da atividade, naam activiteit""",
    "type": """activity type, type, aktivitätsart, aktivitätstyp, type d'activité, tipo de actividad,
        tipo attività, tipo di attività, tipo de atividade, activiteitstype, aktivitetstype, aktivitetstyp""",
    "description": """activity description, description, aktivitätsbeschreibung, description de l'activité,
        descripción de la actividad, descrizione dell'attività, descrição da atividade,
        beschrijving van activiteit""",
    "private_note": """activity private note, hinweis zur privaten aktivität, note privée sur les activités,
        nota privada de la actividad, nota privata sull'attività, nota privada da atividade,
        privénotitie activiteit""",
    "elapsed": """elapsed time, verstrichene zeit, temps écoulé, tiempo transcurrido, tempo complessivo,
        tempo trascorso, tempo decorrido, verstreken tijd""",
    "moving": """moving time, bewegungszeit, durée de déplacement, temps de déplacement, tiempo en movimiento,
        tempo in movimento, tempo de movimentação, tempo em movimento, beweegtijd""",
    "distance": "distance, distanz, distancia, distanza, afstand, distans",
    "file": """filename, dateiname, nom du fichier, nombre del archivo, nombre de archivo, nome del file,
        nome file, nome do arquivo, nome do ficheiro, bestandsnaam""",
    "ascent": """elevation gain, höhenzunahme, dénivelé positif, desnivel positivo, dislivello positivo,
        ganho de elevação, hoogteverschil, totale stijging""",
    "cadence": """average cadence, durchschnittliche trittfrequenz, cadence moyenne, cadencia media,
        cadenza media, gemiddelde cadans""",
    "max_hr": """max heart rate, max. herzfrequenz, fréquence cardiaque max., ritmo cardiaco máx.,
        frecuencia cardiaca máx., frequenza cardiaca max, frequência cardíaca máxima, max. hartslag""",
    "avg_hr": """average heart rate, durchschnittliche herzfrequenz, fréquence cardiaque moyenne,
        ritmo cardiaco promedio, frecuencia cardiaca media, frequenza cardiaca media,
        frequência cardíaca média, gemiddelde hartslag""",
    "avg_power": """average watts, durchschnittliche watt, puissance moyenne, vatios promedio, watt medi,
        média de watts, gemiddeld wattage""",
    "weighted_power": """weighted average power, gewichtete durchschnittliche leistung,
        puissance moyenne pondérée, potencia media ponderada, potenza media ponderata,
        gewogen gemiddeld vermogen""",
    "relative_effort": """relative effort, relative leistung, effort relatif, mesure d'effort,
        esfuerzo relativo, sforzo relativo, esforço relativo, vergelijkbare poging""",
    "rpe": """perceived exertion, gefühlte anstrengung, effort ressenti, esfuerzo percibido, sforzo percepito,
        esforço percebido, ervaren inspanning""",
    "race": "competition, wettkampf, wettbewerb, competición, competizione, competição, competitie",
}
REQUIRED = ("id", "date", "type", "elapsed")

# Every layout so far begins alike, and later repeats Elapsed Time at the head of a block of raw values.
FIRST_PLACES = {"id": 0, "date": 1, "name": 2, "type": 3, "description": 4, "elapsed": 5, "distance": 6}
FROM_RAW_BLOCK = {"file": -3, "elapsed": 0, "moving": 1, "distance": 2}
IN_A_WHOLE_RAW_BLOCK = {
    "ascent": 5, "cadence": 14, "max_hr": 15, "avg_hr": 16, "avg_power": 18, "relative_effort": 22, "rpe": 28,
}  # fmt: skip
OLDEST_WIDTH = 10
NARROWEST_WHOLE_LAYOUT = 70


def strava_columns(header: Header) -> Columns | None:
    keys = [key_of(cell) for cell in header.cells]
    named = {field: _places(keys, keys_of(names)) for field, names in NAMES.items()}
    # Later layouts also have an empty column called just "Type".
    named["type"] = [place for place in named["type"] if keys[place] != "type"] or named["type"]
    placed = _by_place(keys, header)
    columns = {field: named[field] or placed.get(field, []) for field in NAMES}
    if placed:
        columns |= {field: placed[field] for field in ("type", "elapsed", "distance")}
    return columns if all(columns[field] for field in REQUIRED) else None


def _places(keys: list[str], names: list[str]) -> list[int]:
    return [place for place, key in enumerate(keys) if key in names]


def _by_place(keys: list[str], header: Header) -> Columns:
    if len(keys) < OLDEST_WIDTH or keys[0].isdigit() or not any(row[0].isdigit() for row in header.sample):
        return {}
    columns = {field: [place] for field, place in FIRST_PLACES.items()}
    elapsed, distance = keys[FIRST_PLACES["elapsed"]], keys[FIRST_PLACES["distance"]]
    block = next((p for p in range(7, len(keys) - 2) if (keys[p], keys[p + 2]) == (elapsed, distance)), None)
    if block is None or not elapsed:
        has_files = any(row[-1].startswith("activities/") and row[5].isdigit() for row in header.sample)
        return columns | {"file": [OLDEST_WIDTH - 1]} if len(keys) == OLDEST_WIDTH and has_files else {}
    whole = len(keys) >= max(NARROWEST_WHOLE_LAYOUT, block + max(IN_A_WHOLE_RAW_BLOCK.values()) + 1)
    for field, shift in (FROM_RAW_BLOCK | (IN_A_WHOLE_RAW_BLOCK if whole else {})).items():
        columns.setdefault(field, []).append(block + shift)
    return columns
