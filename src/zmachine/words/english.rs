//! What the core knows of the English that stories are played in. A story's own dictionary decides which
//! of these words are used.

/// The most wanted first. Each also names its synonyms in the picker, and completes a word that the
/// dictionary has cut short.
pub const VERBS: &str = "take examine open look drop put read inventory wait close push pull \
    move turn give enter attack climb unlock light search eat drink throw ask tell talk show wear remove \
    get go exit extinguish switch tie untie lock fill pour empty dig burn break cut touch rub wave ring wind \
    raise lower inflate deflate launch board disembark jump swim pray listen smell taste knock kiss wake \
    sit stand lie sleep say answer buy follow cross shake squeeze swing blow insert set score diagnose \
    save restore verbose brief help hint about";

/// Rarer ones that a story seldom prints as they are typed.
pub const LONG_VERBS: &str = "activate command consult destroy disenchant disrobe enchant exorcise lubricate \
    measure puncture remember repair straighten strike";

/// They spoil a story, are for its author, or are not for every sofa. The dictionary still has them.
pub const UNOFFERED_VERBS: &str = "abstract actions bother changes crap curse curses damn darn drat fuck gonear goto \
    messages molest noscript notify piss purloin random rape recording relations replay routines rules scenes scope \
    script shit showheap showme showobj showverb sod test timers trace transcript tree unscript verify";

/// Of prepositions that mean the same, the earliest here is shown.
pub const PREPOSITIONS: &str =
    "with in on to from at off out up down under about for over behind through around";

/// Some stories make these the names of things.
pub const NO_NAMES: &str = "a an the him her them if of and or is are to in on at it its you your yourself me my i some this that \
    here there with from by as for out up down all one two other no not way contains";

pub const LOOK: [&str; 4] = ["look", "l", "schau", "lage"];
pub const INVENTORY: [&str; 3] = ["inventory", "i", "inventar"];
pub const EXAMINE: [&str; 5] = ["examine", "untersuche", "examiner", "examinar", "x"];
pub const SAVE: [&str; 4] = ["save", "speichern", "sauver", "guardar"];
pub const AGAIN: [&str; 2] = ["again", "g"];
/// What a story offers at its end.
pub const LAST_CHOICES: [&str; 4] = ["undo", "restore", "restart", "quit"];

pub fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

/// In small letters.
pub fn words_of(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|character: char| !character.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}
