"""What the words in a column's header say of it, in the main European languages and a few more.

Words are written without accents. One that ends in * stands for every word that starts that way.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache


class Words:
    def __init__(self, listed: str) -> None:
        self._whole = {word for word in listed.split() if not word.endswith("*")}
        self._starts = tuple(word[:-1] for word in listed.split() if word.endswith("*"))

    def occur_in(self, header: str) -> bool:
        return any(map(self._has, words_of(header)))

    def make_up(self, header: str) -> bool:
        """Whether the header has no other words, apart from a number."""
        words = words_of(header)
        return bool(words) and all(map(self._has, words))

    def _has(self, word: str) -> bool:
        return word in self._whole or word.startswith(self._starts)


@lru_cache(1000)
def words_of(header: str) -> tuple[str, ...]:
    """ "artistName(s)" gives "artist" and "name"."""
    header = re.sub(r"\((s|n|es)\)", "", header[:300])
    header = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header).casefold()
    letters = unicodedata.normalize("NFD", header)
    plain = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))
    return tuple(re.findall(r"[^\W\d_]+", plain))


ARTIST = Words("""
    artist artists artista artistas artiste artistes artisti artisten artistens artister artistname
    artiest* performer* singer* sings sung band bands interpret interpreten interpretin
    interprete* kunstler* kunstner* sanger sangerin singt chante chanteu* cantante*
    cantor* canta zanger* wykonawc* artyst* artysci esittaj* eloado umelec izvođac sanatcı
    исполнител* артист* виконавець καλλιτεχν* アーティスト* 歌手 艺人 아티스트
""")
#: These mean the artist only in a table that is known to be about music.
MAYBE_ARTIST = Words("""
    act acts by von par group groupe gruppe grupo gruppo groep grupp zespoł author autor
    autore auteur
""")
#: Words that music apps show when there is no one artist, as in "Various Artists".
_NO_NAME = Words("""
    various unknown verschiedene* unbekannt* divers diverse* varie varies multi inconnu* varios
    desconocid* vari sconosciut* desconhecid* verschillende onbekend* blandade olika okand*
    ukendt ukjent eri tuntematon rozni nieznan* ruzni neznamy cesitli разные различные
    неизвест* різні διαφοροι αγνωστοσ ヴァリアス* 群星
""")
SONG = Words("""
    hit single song songs songtitel track tracks trackname lied liedje chanson morceau
    piste cancion* pista canzone brano traccia faixa musica cancao nummer nummernaam lat
    laten latens sang kappale utwor piosenka skladba pisen dal melodie parca sarkı песня
    трек пісня τραγουδι κομματι* 曲* トラック* 歌曲 곡
""")
TITLE = Words("""
    title titles titel titre titolo titulo tytuł tittel nazev cim название назва τιτλοσ
    タイトル
""")
NAME = Words("""
    name names namen nom noms nombre nombres nome nomi nomes naam namn navn nimi nazwa
    imie jmeno nev имя ονομα 名前
""")
#: The next two match a whole header without its spaces: "First name" is "firstname".
_GIVEN_NAME = Words("firstname givenname forename prenom vorname voornaam fornamn fornavn etunimi")
_FAMILY_NAME = Words("""
    lastname familyname surname nomdefamille nachname familienname achternaam apellido* cognome
    sobrenome efternamn efternavn etternavn sukunimi nazwisko prijmeni фамилия
""")
ALBUM = Words("""
    album* albom альбом αλμπουμ アルバム* composer komponist compositeur compositor*
""")
YEAR = Words("""
    erschienen decada decennie year release* decade jahr erscheinungs* veroffentlich*
    annee sortie ano lanzamiento lancamento anno uscita rilascio jaar ar arstal vuosi rok
    ev an yıl год рік ετοσ 年
""")
COUNT = Words("plays count listeners scrobbles index rank id added played size")
TOTAL = Words("total totals totale totaal sum summe gesamt suma summa итого")
CARD = Words("""
    begrip begrippen mime mimes charade* front word words phrase phrases prompt prompts
    term terms card cards item items entry entries answer answers text texts questions
    wort worter begriff begriffe karte mot mots expression palabra palabras frase parola
    parole palavra palavras woord woorden ord sana sanat słowo słowa hasło slovo szo
    cuvant kelime слово слова λεξη 単語
""")
#: In a form's question, these show that the answers are the cards.
SUBJECT = Words("""
    famous celebrit* person people character* film* movie* guess* suggest* beruhmt* promi*
    errat* celebr* personna* personne devin* famos* persona* adivin* indovin* beroemd*
    bekende kandis znan*
""")
NOTE = Words("""
    uitleg meaning bedeutung erklarung explication explicacion taboo* tabu* tabou*
    forbidden banned illegal vietat* verbot* interdit* prohibid* proibid* verboden hint*
    clue* descr* definition note notes notiz* hinweis* tipp beschreibung indice* pistas
    nota notas indizio dica* opmerking* omschrijving ledtrad podpowiedz opis подсказка
    описание
""")
#: Columns that only sort or count the cards.
DETAIL = Words("""
    icon emoji color colour category categories kategorie* categorie* categoria* kategoria
    kategori категория genre* genero genere theme thema tema topic type typ tipo
    difficulty difficulte dificultad difficolta schwierigkeit level niveau nivel livello
    points punkte puntos punti timestamp zeitstempel horodat* tags deck id no nr
""")
_OWNER = Words("""
    your dein deinen ihr euer ton votre tu su tuo je jouw uw seu teu ditt twoje ваше
""")
_FORM_DETAIL = Words("""
    email mail courriel correo guest gast invite invitado respondent heisst llamas chiami
    appelles appelez prenom vorname comment* kommentar* comentario*
""")
_GIVER = Words("added submitted suggested requested")


def is_about_respondent(header: str) -> bool:
    """Whether a form asks there who is answering, as in "What is your name?"."""
    words = words_of(header)
    for first, second in zip(words, words[1:], strict=False):
        if _OWNER.make_up(first) and (NAME.make_up(second) or second in ("first", "full")):
            return True
        if _GIVER.make_up(first) and second == "by":
            return True
    return _FORM_DETAIL.occur_in(header) and not SUBJECT.occur_in(header)


def is_no_artist(name: str) -> bool:
    """Such as "Various Artists", "Artiste inconnu" or "V.A."."""
    if re.fullmatch(r"V[./]? ?A\.?|(オムニバス|不明な|さまざまな)(アーティスト)?", name):
        return True
    others = [word for word in words_of(name) if not ARTIST.make_up(word)]
    return len(others) == 1 and _NO_NAME.make_up(others[0])


def name_parts(headers: Sequence[str]) -> list[int]:
    """The indexes of the first-name and last-name columns, or [] unless there are both."""
    unspaced = ["".join(words_of(header)) for header in headers]

    def find(words: Words) -> list[int]:
        return [index for index, header in enumerate(unspaced) if words.make_up(header)]

    # A plain "Name" is the last name in "Prénom, Nom", and the first in "Nombre, Apellidos".
    first = find(_GIVEN_NAME) or find(NAME)
    last = find(_FAMILY_NAME) or find(NAME)
    if not first or not last or first == last:
        return []
    return [first[0], last[0]]


def names_cards(header: str) -> bool:
    return any(words.make_up(header) for words in (CARD, NAME, TITLE))


def is_usual_heading(cell: str) -> bool:
    """Whether this cell alone shows that its row is a header."""
    is_numbered = bool(re.search(r"\d", cell))
    is_known = names_cards(cell) or DETAIL.make_up(cell) or NOTE.make_up(cell)
    return cell.strip() == "#" or is_known and len(words_of(cell)) == 1 and not is_numbered


def is_music_heading(cell: str) -> bool:
    """Such as "Artist", "Track name" or "Nom de l'artiste"."""
    words = words_of(cell)
    kinds = (ARTIST, MAYBE_ARTIST, SONG, TITLE, NAME, ALBUM, YEAR)
    known = [word for word in words if any(kind.make_up(word) for kind in kinds)]
    return bool(known) and len(known) >= len([word for word in words if len(word) > 3])
