//! Entering commands with nothing but a pad, as a person would who knows the words and reads the screen.

use agi_libretro::Buttons;

use crate::sofa::Sofa;

const LEFT_MARGIN: usize = 2;
const WIDTH: usize = 36;
/// The picker's rows of text: its tabs, the command so far, and its choices.
const HEADING_ROW: usize = 13;
const CHOICE_ROWS: [usize; 4] = [15, 17, 19, 21];
const KEYS: [&str; 4] = ["1234567890-", "qwertyuiop'", "asdfghjkl:?", "zxcvbnm,./!"];
const FIRST_KEY: [usize; 2] = [2, 4];

/// The two presses for each direction.
const COMPASS: [(&str, [Buttons; 2]); 12] = [
    ("n north", [Buttons::UP, Buttons::A]),
    ("e east", [Buttons::RIGHT, Buttons::A]),
    ("s south", [Buttons::DOWN, Buttons::A]),
    ("w west", [Buttons::LEFT, Buttons::A]),
    ("ne northeast", [Buttons::UP, Buttons::RIGHT]),
    ("nw northwest", [Buttons::UP, Buttons::LEFT]),
    ("se southeast", [Buttons::DOWN, Buttons::RIGHT]),
    ("sw southwest", [Buttons::DOWN, Buttons::LEFT]),
    ("u up", [Buttons::UP, Buttons::X]),
    ("d down", [Buttons::DOWN, Buttons::X]),
    ("in", [Buttons::RIGHT, Buttons::X]),
    ("out", [Buttons::LEFT, Buttons::X]),
];

pub struct Thumbs<'a> {
    pub sofa: &'a mut Sofa,
    pub pad: usize,
    /// The words that had to be found in the dictionary, since they were not suggested.
    pub spelt: Vec<String>,
}

impl Sofa {
    pub fn thumbs(&mut self, pad: usize) -> Thumbs<'_> {
        Thumbs { sofa: self, pad, spelt: Vec::new() }
    }
}

impl Thumbs<'_> {
    pub fn press(&mut self, buttons: &[Buttons]) -> &mut Self {
        self.sofa.press_on(self.pad, buttons);
        self
    }

    fn row(&self, row: usize) -> Vec<char> {
        let panel = self.sofa.machine.panel_text(self.pad).unwrap_or_default();
        panel
            .lines()
            .nth(row)
            .unwrap_or_default()
            .chars()
            .chain([' '; 40])
            .skip(LEFT_MARGIN)
            .take(WIDTH)
            .collect()
    }

    fn is_open(&self) -> bool {
        self.sofa.machine.panel_text(self.pad).is_some()
    }

    /// The choices that show, and how many are in a row.
    fn choices(&self) -> (Vec<String>, usize) {
        let rows = CHOICE_ROWS.map(|row| self.row(row));
        let are_letters =
            rows[0][4] != ' ' && rows.iter().all(|row| row.chunks(4).all(|cell| cell[3] == ' '));
        let columns = if are_letters { 9 } else { 3 };
        let cells = rows
            .iter()
            .flat_map(|row| row.chunks(WIDTH / columns))
            .map(|cell| String::from_iter(cell).trim().to_owned());
        (cells.filter(|cell| !cell.is_empty()).collect(), columns)
    }

    fn pages(&self) -> usize {
        let heading = String::from_iter(self.row(HEADING_ROW));
        heading.rsplit_once('/').and_then(|(_, rest)| rest.split(' ').next()?.parse().ok()).unwrap_or(1)
    }

    /// Every word of the open tab.
    pub fn offered(&mut self) -> Vec<String> {
        let mut words = Vec::new();
        for _ in 0..self.pages() {
            words.extend(self.choices().0);
            self.press(&[Buttons::R2]);
        }
        words
    }

    /// Puts the cursor on the first choice that is wanted, and gives it.
    fn seek(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
        for page in (0..self.pages()).rev() {
            let (choices, columns) = self.choices();
            if let Some(place) = choices.iter().position(|choice| is_wanted(choice)) {
                self.press(&vec![Buttons::RIGHT; place % columns])
                    .press(&vec![Buttons::DOWN; place / columns]);
                return Some(choices[place].clone());
            }
            self.press(&vec![Buttons::R2; usize::from(page > 0)]);
        }
        None
    }

    /// Puts the cursor on a word: among the suggestions, or else in the dictionary.
    pub fn find(&mut self, word: &str) {
        let is_it = |choice: &str| choice == word || (choice.len() >= 6 && word.starts_with(choice));
        if self.seek(is_it).is_some() {
            return;
        }
        self.spelt.push(word.into());
        self.press(&[Buttons::R, Buttons::R]);
        for known in 1.. {
            let letters = &word[..known.min(word.len())];
            let found = self.seek(|choice| {
                is_it(choice) || choice == letters || (known > 6 && choice.starts_with(&word[..6]))
            });
            match found {
                Some(choice) if choice != letters || (choice == word && self.choices().1 == 3) => return,
                Some(_) if known <= word.len() => self.press(&[Buttons::A]),
                _ => panic!(
                    "{word} is not in:\n{}",
                    self.sofa.machine.panel_text(self.pad).unwrap_or_default()
                ),
            };
        }
    }

    /// Reads on, and waits for the picker to have looked about.
    fn get_ready(&mut self) {
        while self.sofa.machine.has_more(self.pad) {
            self.press(&[Buttons::A]);
        }
        self.sofa.notices.clear();
    }

    /// By the compass or the picker. The result is the reply.
    pub fn pick(&mut self, command: &str) -> String {
        self.get_ready();
        let command = command.to_lowercase();
        if let Some((_, presses)) =
            COMPASS.iter().find(|(words, _)| words.split(' ').any(|word| word == command))
        {
            return self.press(presses).sofa.told();
        }
        self.press(&[Buttons::X]);
        let words: Vec<_> = command.split(' ').map(|word| word.replace('_', " ")).collect();
        for (place, word) in words.iter().enumerate() {
            assert!(self.is_open(), "{command:?} was entered before {word:?}");
            self.find(word);
            self.press(&[if place + 1 == words.len() { Buttons::Y } else { Buttons::A }]);
        }
        self.sofa.told()
    }

    /// By the on-screen keyboard, which takes any words.
    pub fn spell(&mut self, command: &str) -> String {
        self.get_ready();
        self.press(&[Buttons::L2]);
        let [mut row, mut column] = FIRST_KEY;
        for character in command.to_lowercase().chars() {
            let place = KEYS.iter().enumerate().find_map(|(row, keys)| Some([row, keys.find(character)?]));
            let Some([its_row, its_column]) = place else {
                self.press(&[Buttons::Y]);
                continue;
            };
            self.press(&vec![if its_row < row { Buttons::UP } else { Buttons::DOWN }; its_row.abs_diff(row)]);
            self.press(&vec![
                if its_column < column { Buttons::LEFT } else { Buttons::RIGHT };
                its_column.abs_diff(column)
            ]);
            self.press(&[Buttons::A]);
            [row, column] = [its_row, its_column];
        }
        self.press(&[Buttons::START]).sofa.told()
    }
}
