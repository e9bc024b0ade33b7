//! A story as a stream of text, for `zmachine text`. It plays as Frotz's `dfrotz` does, to the letter.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::zmachine::display::pen::text_of;
use crate::zmachine::display::size::{MOST_COLUMNS, MOST_ROWS};
use crate::zmachine::display::window::Window;
use crate::zmachine::file::StoryFile;
use crate::zmachine::vm::console::{Console, ScreenCommand};
use crate::zmachine::vm::quetzal::{self, BadSave, Saved};
use crate::zmachine::vm::zscii::NEWLINE;
use crate::zmachine::vm::{Abilities, Request, Saving, Vm, Wait};

const UNDO_LEVELS: usize = 500;
/// Of instructions, after which the caller gets the text so far.
const SLICE: i32 = 10_000_000;
const LONGEST_PENDING_TEXT: usize = 1 << 16;
/// The lower window is never shown, and keeps only its last line for the cursor's sake.
const LOWER_CAPACITY: usize = 1024;

/// What a story needs next.
#[derive(Clone, Debug, PartialEq)]
pub enum Need {
    /// Only to be run on.
    Nothing,
    /// A command.
    Line,
    /// One character.
    Key,
    /// To have these bytes kept in a file.
    Save(Vec<u8>),
    /// The bytes of such a file.
    Restore,
    /// It has ended.
    Quit,
    /// It has done something wrong, which this describes.
    Fault(String),
}

/// A point to go back to.
struct Level {
    save: Vec<u8>,
    request: Request,
}

struct Stream {
    window: Window,
    text: String,
    transcript: String,
}

/// A story being played a line at a time.
pub struct TextPlayer {
    vm: Vm,
    stream: Stream,
    /// What the story has asked to be able to go back to, the latest last.
    undo: VecDeque<Level>,
    /// The same for the player, from before each command.
    moments: VecDeque<Level>,
}

impl Console for Stream {
    #[inline]
    fn print(&mut self, character: char) {
        if self.window.setup.is_in_upper {
            self.window.print(character);
        } else {
            self.text.push(character);
        }
    }

    fn command(&mut self, command: ScreenCommand) {
        self.window.command(command);
    }

    fn cursor(&self) -> [u16; 2] {
        self.window.cursor()
    }

    fn transcribe(&mut self, character: char) {
        self.transcript.push(character);
    }

    fn is_full(&self) -> bool {
        self.text.len().max(self.transcript.len()) > LONGEST_PENDING_TEXT
    }
}

fn keep(levels: &mut VecDeque<Level>, vm: &Vm) {
    if levels.len() == UNDO_LEVELS {
        levels.pop_front();
    }
    levels.push_back(Level { save: quetzal::encode(vm), request: vm.registers.position.request });
}

/// False if there is none.
fn go_back(levels: &mut VecDeque<Level>, vm: &mut Vm) -> bool {
    let Some(Level { save, request }) = levels.pop_back() else { return false };
    let Ok(mut saved) = Saved::decode(vm, &save) else { return false };
    saved.position.request = request;
    saved.restore(vm);
    true
}

impl TextPlayer {
    /// Starts a story, with the random numbers of a seed.
    pub fn new(file: StoryFile, seed: u32) -> Self {
        let window = Window::new(MOST_ROWS, LOWER_CAPACITY);
        Self {
            vm: Vm::new(Arc::new(file), Abilities::PLAIN, seed).with_whole_stack(),
            stream: Stream { window, text: String::new(), transcript: String::new() },
            undo: VecDeque::new(),
            moments: VecDeque::new(),
        }
    }

    /// Tells the story of a screen narrower than 80 columns.
    pub fn set_width(&mut self, columns: usize) {
        self.stream.window.columns = columns.clamp(1, MOST_COLUMNS);
        self.vm.registers.abilities.columns = self.stream.window.columns as u8;
        self.vm.announce();
    }

    /// Runs for a while, or until the story needs something.
    pub fn advance(&mut self) -> Need {
        self.vm.run(&mut { SLICE }, &mut self.stream);
        match self.vm.wait() {
            Wait::Line => return Need::Line,
            Wait::Key => return Need::Key,
            Wait::Save => return Need::Save(quetzal::encode(&self.vm)),
            Wait::SaveTable => return Need::Save(self.vm.table_to_save().into()),
            Wait::Restore | Wait::RestoreTable => return Need::Restore,
            Wait::Quit | Wait::Returned => return Need::Quit,
            Wait::Fault => return Need::Fault(self.vm.fault_report()),
            Wait::Nothing => {}
            Wait::Restart => {
                self.vm.restart();
                self.stream.window.reset();
            }
            Wait::SaveUndo => {
                keep(&mut self.undo, &self.vm);
                self.vm.finish_saving(Saving::Saved);
            }
            Wait::RestoreUndo => {
                let has_gone_back = go_back(&mut self.undo, &mut self.vm);
                self.vm.finish_saving(if has_gone_back { Saving::Restored } else { Saving::Failed });
            }
        }
        Need::Nothing
    }

    /// What the main window has been given since this was last called.
    pub fn take_text(&mut self) -> String {
        std::mem::take(&mut self.stream.text)
    }

    /// The same for the story's transcript, with the commands.
    pub fn take_transcript(&mut self) -> String {
        std::mem::take(&mut self.stream.transcript)
    }

    /// Whether the story wants the player's commands recorded.
    pub fn records_commands(&self) -> bool {
        self.vm.registers.streams.records_commands
    }

    /// The status line and the upper window.
    pub fn top_lines(&self) -> Vec<String> {
        self.stream.window.top_rows().iter().map(|row| text_of(row)).collect()
    }

    /// For [`Need::Line`], the command. For [`Need::Key`], its first character, or Enter if it is empty.
    pub fn answer(&mut self, line: &str) {
        self.stream.window.begin_reply();
        match self.vm.wait() {
            Wait::Line => {
                if self.vm.is_transcribing() {
                    self.stream.transcript.extend(line.chars().filter(|it| !it.is_control()).chain(['\n']));
                }
                self.vm.give_line(&(self.vm.line_so_far() + line));
            }
            Wait::Key => {
                let encode = |character| self.vm.characters.encode(character).unwrap_or(b'?');
                self.vm.give_key(line.chars().next().map_or(NEWLINE, encode));
            }
            _ => {}
        }
    }

    /// For [`Need::Key`], one that is no character, by its ZSCII: 27 is Escape, and 129 to 132 are the arrows.
    pub fn press(&mut self, code: u8) {
        if self.vm.wait() == Wait::Key {
            self.stream.window.begin_reply();
            self.vm.give_key(code);
        }
    }

    /// For [`Need::Save`].
    pub fn finish_save(&mut self, is_kept: bool) {
        if matches!(self.vm.wait(), Wait::Save | Wait::SaveTable) {
            self.vm.finish_saving(if is_kept { Saving::Saved } else { Saving::Failed });
        }
    }

    /// For [`Need::Restore`], where `None` is no file. A save can be restored at any other time too.
    pub fn restore(&mut self, file: Option<&[u8]>) -> Result<(), BadSave> {
        if self.vm.wait() == Wait::RestoreTable {
            self.vm.give_table(file.unwrap_or_default());
            return Ok(());
        }
        let saved = file.map(|file| Saved::decode(&self.vm, file)).transpose();
        if let Ok(Some(saved)) = &saved {
            saved.restore(&mut self.vm);
            self.vm.finish_saving(Saving::Restored);
        } else if self.vm.wait() == Wait::Restore {
            self.vm.finish_saving(Saving::Failed);
        }
        saved.map(drop)
    }

    /// Whether the story can take back a turn by itself.
    pub fn has_own_undo(&self) -> bool {
        self.vm.has_own_undo()
    }

    /// Keeps this moment for [`go_back`](Self::go_back).
    pub fn keep_moment(&mut self) {
        keep(&mut self.moments, &self.vm);
    }

    /// False if no moment is left.
    pub fn go_back(&mut self) -> bool {
        let has_gone_back = go_back(&mut self.moments, &mut self.vm);
        self.vm.show_status(&mut self.stream);
        has_gone_back
    }
}
