//! The words that head a column. Those in other languages than English are model-translated.

pub(super) const FRONTS: &str = "front term word question prompt phrase expression vocabulary vocab keyword \
    wort wörter begriff begriffe frage vorderseite vokabel vokabeln ausdruck mot terme recto vocabulaire \
    palabra término pregunta anverso vocabulario expresión palavra termo pergunta frente expressão \
    parola domanda woord vraag słowo słówko слово \
    woorden begrip voorkant termine vocabolo pytanie вопрос термин ord fråga spørgsmål spørsmål sana kysymys \
    slovo slovíčko otázka szó kérdés kelime sözcük soru λέξη ερώτηση كلمة الكلمة سؤال מילה שאלה शब्द \
    単語 語句 語彙 用語 言葉 問題 質問 단어 낱말 어휘 용어 질문 문제 单词 單詞 單字 词语 詞語 生词 词汇 问题";
pub(super) const BACKS: &str = "back meaning answer definition translation solution \
    bedeutung antwort rückseite übersetzung erklärung lösung sens signification définition réponse traduction \
    verso significado definición respuesta traducción reverso definição resposta tradução \
    significato risposta traduzione betekenis antwoord vertaling tłumaczenie znaczenie перевод значение \
    definitie achterkant definizione odpowiedź definicja ответ определение переклад значення betydelse översättning \
    svar oversættelse oversettelse betydning käännös merkitys vastaus překlad význam odpověď jelentés fordítás válasz \
    anlam anlamı çeviri cevap σημασία μετάφραση απάντηση معنى المعنى ترجمة الترجمة جواب תרגום פירוש תשובה अर्थ \
    意味 訳 和訳 英訳 翻訳 答え 解答 定義 뜻 의미 번역 정답 정의 意思 释义 釋義 含义 翻译 翻譯 答案";
/// Names of languages. Those in `decks/languages.rs` count too.
pub(super) const LANGUAGES: &str = "english french français german deutsch spanish español italian italiano \
    portuguese português dutch nederlands swedish svenska danish dansk norwegian norsk finnish suomi \
    polish polski czech čeština slovak slovenčina hungarian magyar romanian română croatian hrvatski \
    turkish türkçe welsh cymraeg irish gaeilge catalan català latin latina greek ελληνικά russian русский \
    ukrainian українська bulgarian български serbian српски arabic العربية hebrew עברית persian فارسی \
    urdu اردو hindi हिन्दी हिंदी bengali বাংলা tamil தமிழ் chinese mandarin 中文 japanese 日本語 korean 한국어 \
    thai ไทย vietnamese tiếng việt indonesian bahasa indonesia swahili kiswahili esperanto \
    englisch französisch spanisch italienisch portugiesisch latein russisch \
    anglais allemand espagnol italien portugais inglés francés alemán inglese engels angielski английский \
    alemão espanhol latim japonês chinês russo";
/// What is often noted beside a pair.
pub(super) const ASIDES: &str = "no nr n num number nummer numéro id lesson unit chapter week page level topic category \
    tag note comment example type gender article pronunciation lektion kapitel seite thema notiz beispiel \
    wortart genus artikel leçon exemple genre lección unidad ejemplo género artículo lição unidade exemplo artigo \
    plural remark hoofdstuk les opmerking notitie voorbeeld meervoud lidwoord anmerkung bemerkung remarque nota \
    lezione esempio lekcja przykład uwagi урок пример примечание 番号 例文 品詞 備考 メモ 読み 読み方 発音 \
    번호 예문 품사 비고 메모 발음 序号 例句 词性 备注 拼音 pinyin";
/// They may stand among the others, as in `Meaning in English`.
pub(super) const FILLERS: &str = "in or and s auf oder und en ou et o y em e";
/// A list may well teach these. In small letters, one alone is no proof of a heading.
pub(super) const EVERYDAY: &str = "back front answer question word solution phrase mot sens réponse wort frage antwort \
    palabra pregunta respuesta palavra pergunta resposta frente polish \
    pools turks chino romana ord sana slovo svar termine woord";
