//! The languages that a side of a deck can be in.

/// The tags of the front's and the back's. With none, it is the window's.
pub(crate) type Languages = [Option<&'static str>; 2];

/// Each one's tag; its own name, or its English one where our font lacks the letters; and other
/// words that head its column, without their accents. Those are model-translated.
#[rustfmt::skip]
pub(crate) const LANGUAGES: [(&str, &str, &str); 36] = [
    ("ar", "Arabic", "arabe arabisch العربية arabo アラビア語 아랍어 阿拉伯语 арабский"),
    ("ca", "Català", "catalan"),
    ("zh", "Chinese", "mandarin chinois chinesisch chino chines 中文 chinees cinese chinski \
        kinesiska китайский 中国語 중국어 汉语 漢語"),
    ("hr", "Hrvatski", "croatian"),
    ("cs", "Czech", "cestina tsjechisch tschechisch"),
    ("cy", "Cymraeg", "welsh"),
    ("da", "Dansk", "danish deens danisch"),
    ("de", "Deutsch", "german allemand aleman alemao duits tedesco niemiecki tyska tysk saksa \
        nemcina nemet almanca немецкий ドイツ語 독일어 德语"),
    ("en", "English", "englisch anglais ingles inglese engels angielski engelska engelsk englanti \
        anglictina angol ingilizce английский англійська αγγλικα الإنجليزية אנגלית 英語 영어 英语 英文"),
    ("es", "Español", "spanish spanisch espagnol espanhol spaans spagnolo hiszpanski spanska \
        spansk ispanyolca испанский スペイン語 스페인어 西班牙语"),
    ("eo", "Esperanto", ""),
    ("fr", "Français", "french franzosisch frances frans francese francuski franska fransk \
        fransızca французский フランス語 프랑스어 法语"),
    ("ga", "Gaeilge", "irish"),
    ("el", "Greek", "ελληνικα grieks griechisch grec griego greco"),
    ("he", "Hebrew", "עברית hebreeuws"),
    ("hi", "Hindi", "हिन्दी हिंदी"),
    ("id", "Indonesia", "indonesian"),
    ("it", "Italiano", "italian italienisch italien italiaans włoski итальянский イタリア語 이탈리아어 意大利语"),
    ("ja", "Japanese", "japonais japanisch japones 日本語 japans giapponese японский 일본어 日语 日文"),
    ("ko", "Korean", "한국어 koreaans koreanisch coreen coreano корейский 韓国語 韩语"),
    ("la", "Latina", "latin latein latim latijn latino łacina латынь ラテン語 라틴어"),
    ("hu", "Magyar", "hungarian hongaars"),
    ("nl", "Nederlands", "dutch niederlandisch neerlandais neerlandes olandese オランダ語 네덜란드어"),
    ("nb", "Norsk", "norwegian noors"),
    ("fa", "Persian", "فارسی"),
    ("pl", "Polski", "polish pools polnisch polonais polaco"),
    ("pt", "Português", "portuguese portugiesisch portugais portugees portoghese ポルトガル語 포르투갈어"),
    ("ro", "Romanian", "romana"),
    ("ru", "Russian", "russisch russe ruso russo русский rosyjski ロシア語 러시아어 俄语"),
    ("fi", "Suomi", "finnish"),
    ("sv", "Svenska", "swedish zweeds schwedisch"),
    ("sw", "Swahili", "kiswahili"),
    ("th", "Thai", "ไทย"),
    ("tr", "Türkçe", "turkish turks turkisch"),
    ("uk", "Ukrainian", "українська oekraiens ukrainisch"),
    ("vi", "Vietnamese", "viet ベトナム語 베트남어"),
];

const NONE: &str = "-";

pub(crate) fn language_name(tag: &str) -> &str {
    let language = LANGUAGES.iter().find(|(known, ..)| *known == tag);
    language.map_or(tag, |(_, name, _)| name)
}

/// `languages fr en`.
pub(crate) fn line(languages: Languages) -> String {
    let [front, back] = languages.map(|tag| tag.unwrap_or(NONE));
    format!("languages {front} {back}\n")
}

/// `None` if it is some other line.
pub(crate) fn from_line(line: &str) -> Option<Languages> {
    let tags = line
        .strip_prefix("languages ")
        .filter(|tags| !tags.contains('\t'))?;
    let (front, back) = tags.trim().split_once(' ')?;
    let known = |given: &str| {
        LANGUAGES
            .iter()
            .map(|(tag, ..)| *tag)
            .find(|tag| *tag == given)
    };
    Some([front, back].map(known))
}
