//! The titles of Sierra's own games.

use super::heading::plain_words;

/// By the message of `set.game.id`.
const TITLES: &[(&str, &str)] = &[
    ("KQ1", "King's Quest: Quest for the Crown"),
    ("KQ2", "King's Quest II: Romancing the Throne"),
    ("KQ3", "King's Quest III: To Heir Is Human"),
    ("KQ4", "King's Quest IV: The Perils of Rosella"),
    ("SQ", "Space Quest: The Sarien Encounter"),
    ("SQ2", "Space Quest II: Vohaul's Revenge"),
    ("PQ", "Police Quest: In Pursuit of the Death Angel"),
    ("LLLLL", "Leisure Suit Larry in the Land of the Lounge Lizards"),
    ("MG", "Mixed-Up Mother Goose"),
    ("BC", "The Black Cauldron"),
    ("MH", "Manhunter: New York"),
    ("MH2", "Manhunter 2: San Francisco"),
    ("GR", "Gold Rush!"),
    ("XMAS", "Sierra Christmas Card"),
    ("DEMO", "Sierra AGI Demo Pack"),
    ("DM", "Sierra AGI Demo Pack"),
];

/// What Sierra's own ways of writing a title may add to the table's.
const FILLERS: [&str; 10] = ["sierra", "sierras", "chapter", "part", "tm", "i", "1", "2", "3", "4"];

pub fn title(id: &str) -> Option<&'static str> {
    TITLES.iter().find(|(known, _)| known.eq_ignore_ascii_case(id.trim())).map(|&(_, title)| title)
}

/// Whether the title that a game gives itself is Sierra's. Fan games that began as a copy keep only the ID.
pub fn is_same_game(sierra_title: &str, own_title: &str) -> bool {
    let sierra_words = plain_words(sierra_title);
    plain_words(own_title).iter().all(|word| sierra_words.contains(word) || FILLERS.contains(&&**word))
}
