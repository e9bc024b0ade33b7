//! Asking a copy of the story what is here and what a player carries, a frame's share at a time.
//!
//! The copy is given `look` and `inventory`. It is then asked to examine each thing that those replies or the
//! player's own screen have named, which weeds out what has gone, and words that only look like names.
//!
//! The copy is in no state. The state counts the shares that it has been given, and the answer enters the
//! state in the frame whose share completes it, whether or not this copy has had to catch up.

use crate::engine::lexicon::WordId;
use crate::zmachine::trial::{Follower, Notes, Outcome};
use crate::zmachine::vm::Vm;
use crate::zmachine::words::vocabulary::Vocabulary;

/// Of instructions.
const SLICE: i32 = 250_000;
const WORK_OF_COPYING: i32 = 2_000;
/// What has not been tried by then is taken on trust.
const MOST_SLICES: u8 = 60;
const MOST_EXAMINED: usize = 40;
/// Things from elsewhere, which show how the story refuses what is not here.
const STRANGERS: usize = 4;
/// `look` and `inventory`.
const OPENING_COMMANDS: usize = 2;

pub struct Scout {
    /// A checksum of all that it started from.
    key: Option<u32>,
    start: Vm,
    copy: Vm,
    /// The things that the player has read of here.
    read_of: Vec<WordId>,
    /// The strangers, and then the things that may be here.
    examined: Vec<WordId>,
    carried: Vec<WordId>,
    /// Of the command that is being tried.
    trial: Option<(Follower, Notes)>,
    /// Empty for a command that came to no prompt.
    replies: Vec<String>,
    slices: u8,
}

pub struct Report {
    pub seen: Vec<WordId>,
    pub carried: Vec<WordId>,
}

/// Without what the passing of time adds to both.
fn own_lines(reply: &str, other: &str) -> String {
    let own: Vec<_> = reply.lines().filter(|line| !other.lines().any(|others| others == *line)).collect();
    own.join("\n")
}

impl Scout {
    pub fn new(vm: &Vm) -> Self {
        Self {
            key: None,
            start: vm.twin(),
            copy: vm.twin(),
            read_of: Vec::new(),
            examined: Vec::new(),
            carried: Vec::new(),
            trial: None,
            replies: Vec::new(),
            slices: 0,
        }
    }

    /// Starts anew unless it is at work on this already. `prepare` makes the machine to start from, and gives the
    /// things that the player has read of.
    pub fn aim(&mut self, key: u32, prepare: impl FnOnce(&mut Vm) -> Vec<WordId>) {
        if self.key.replace(key) != Some(key) {
            self.read_of = prepare(&mut self.start);
            self.examined.clear();
            self.trial = None;
            self.replies.clear();
            self.slices = 0;
        }
    }

    fn next_command(&self, vocabulary: &Vocabulary) -> Option<String> {
        match self.replies.len() {
            0 => Some(vocabulary.look.into()),
            1 => Some(vocabulary.inventory.into()),
            done => Some(format!(
                "{} {}",
                vocabulary.examine?,
                vocabulary.text(*self.examined.get(done - OPENING_COMMANDS)?)
            )),
        }
    }

    /// A room's description ends with what can be taken, so its last lines come first.
    fn choose_things(&mut self, vocabulary: &Vocabulary) {
        let [view, inventory] = &self.replies[..] else { return };
        self.carried = vocabulary.things_listed_in(&self.start, &own_lines(inventory, view));
        let in_view = vocabulary.latest_things_in(&self.start, &own_lines(view, inventory));
        let mut things = self.carried.clone();
        for word in in_view.into_iter().chain(self.read_of.iter().copied()) {
            if !things.contains(&word) && things.len() < MOST_EXAMINED {
                things.push(word);
            }
        }
        let mut strangers = vocabulary.some_nouns(STRANGERS, &things);
        strangers.resize(STRANGERS, WordId::MAX);
        self.examined = [strangers, things].concat();
    }

    fn work(&mut self, vocabulary: &Vocabulary) {
        let mut budget = SLICE;
        self.slices += 1;
        while let Some(command) = self.next_command(vocabulary) {
            let is_late = self.slices >= MOST_SLICES;
            let (follower, notes) = self.trial.get_or_insert_with(|| {
                budget -= WORK_OF_COPYING;
                self.copy.copy_from(&self.start);
                self.copy.give_line(&command);
                Default::default()
            });
            match follower.follow(&mut self.copy, &mut budget, notes) {
                Outcome::Unfinished if !is_late => return,
                Outcome::Prompt => self.replies.push(std::mem::take(&mut notes.text)),
                Outcome::Unfinished | Outcome::Dead => self.replies.push(String::new()),
            }
            self.trial = None;
            self.choose_things(vocabulary);
        }
    }

    /// Words that get one reply name one thing, and the first of them stands for it.
    fn things_here(&self, vocabulary: &Vocabulary) -> Vec<WordId> {
        let reply_to = |place: usize| self.replies.get(OPENING_COMMANDS + place).map_or("", String::as_str);
        let without_word =
            |place: usize| reply_to(place).to_lowercase().replace(&vocabulary.text(self.examined[place]), "");
        let is_refused = |place: usize| {
            (0..STRANGERS).filter(|&stranger| without_word(stranger) == without_word(place)).count() > 1
        };
        let is_new = |place: usize| (STRANGERS..place).all(|earlier| reply_to(earlier) != reply_to(place));
        let uncarried = STRANGERS + self.carried.len()..self.examined.len();
        let here =
            uncarried.filter(|&place| reply_to(place).is_empty() || (!is_refused(place) && is_new(place)));
        here.map(|place| self.examined[place]).collect()
    }

    /// `None` unless so many slices are enough.
    pub fn report(&mut self, slices: u8, vocabulary: &Vocabulary) -> Option<Report> {
        while self.next_command(vocabulary).is_some() && self.slices < slices {
            self.work(vocabulary);
        }
        let is_done = self.next_command(vocabulary).is_none() && self.slices <= slices;
        is_done.then(|| Report { seen: self.things_here(vocabulary), carried: self.carried.clone() })
    }
}
