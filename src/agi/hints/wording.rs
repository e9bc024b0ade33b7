//! Putting a route into words, in steps that each give a little more away.

use super::advising::Advice;
use super::gain::Gain;
use super::play::moves::{Deed, Move};
use super::play::{SECOND, Stance};
use super::prospect::Verdict;
use super::search::{Node, NodeId, Tree};
use crate::agi::controls::own_keys::{key_name, without_key_name};
use crate::agi::controls::words::index::english::{PARTICLES, entries};
use crate::agi::controls::words::vocabulary::{parse, spelling};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::objects::routes::RoutePoint;
use crate::agi::state::Mouse;
use crate::engine::direction;
use crate::engine::hint::HintStep;
use crate::engine::input::PointerButton;

/// A longer way is told in several steps.
const MOST_DIRECTIONS: usize = 5;

struct Teller<'a, 'b> {
    tree: &'a Tree<'b>,
    steps: Vec<HintStep>,
    /// Ego is still in the room that the screen shows.
    is_here: bool,
}

fn part_of(x: i32, y: i32, [width, height]: [i32; 2]) -> &'static str {
    const PARTS: [[&str; 3]; 3] = [
        ["upper left", "top", "upper right"],
        ["left", "middle", "right"],
        ["lower left", "bottom", "lower right"],
    ];
    let third = |at: i32, size: i32| (3 * at / size).clamp(0, 2) as usize;
    PARTS[third(y, height)][third(x, width)]
}

fn part_of_room(spot: RoutePoint) -> &'static str {
    part_of(spot.x, spot.y, [WIDTH as i32, HEIGHT as i32])
}

fn name_of_way(way: u8) -> &'static str {
    const NAMES: [&str; 9] = [
        "on",
        "up",
        "up and right",
        "right",
        "down and right",
        "down",
        "down and left",
        "left",
        "up and left",
    ];
    NAMES.get(usize::from(way)).unwrap_or(&NAMES[0])
}

/// What follows the verb and its particles, in a command that the dictionary holds as one word.
fn object_of(phrase: &[u8]) -> Vec<u8> {
    let is_particle = |word: &&[u8]| entries(PARTICLES).any(|particle| particle == *word);
    let words: Vec<_> = phrase.split(|&byte| byte == b' ').skip(1).skip_while(is_particle).collect();
    words.join(&b' ')
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Whether a node's move is a direction on a title or in a scene, where it is a key like any other.
fn is_arrow_key(tree: &Tree, node: &Node) -> bool {
    node.last_move.deed == Deed::Push
        && node.parent.is_some_and(|parent| tree[parent].stance == Stance::Watches)
}

/// Whether a node's move only takes ego to another room.
fn is_travel(tree: &Tree, id: NodeId) -> bool {
    let node = &tree[id];
    let changes_room = node.parent.is_some_and(|parent| tree[parent].room() != node.room());
    changes_room && node.last_move.is_walk() && !is_arrow_key(tree, node)
}

impl Teller<'_, '_> {
    fn text_of(&self, bytes: &[u8]) -> String {
        self.tree.sandbox.game.charset.chars(bytes).collect()
    }

    fn add(&mut self, text: String, mark: Option<[i32; 2]>) {
        let text = self.tree.sandbox.game.charset.bytes(&text).collect();
        self.steps.push(HintStep { text, mark: mark.filter(|_| self.is_here) });
    }

    /// On the screen: under the middle of ego, or where to click.
    fn mark(&self, chosen: &Move) -> Option<[i32; 2]> {
        let root = &self.tree[Tree::ROOT];
        match (&chosen.deed, chosen.spot) {
            (&Deed::Click { x, y, .. }, _) => Some([i32::from(x) / 2, y.into()]),
            (_, Some(spot)) => {
                Some([spot.x + root.ego_width / 2, self.tree.sandbox.state.line_of_picture_row(spot.y)])
            }
            _ => None,
        }
    }

    fn place(&self, spot: RoutePoint) -> String {
        let part = part_of_room(spot);
        if self.is_here { format!("the mark, at the {part}") } else { format!("the {part} of the room") }
    }

    /// What a command is about.
    fn things(&self, line: &[u8]) -> Vec<String> {
        let sandbox = &self.tree.sandbox;
        let groups = parse(sandbox.game, sandbox.state.rules.exact(), line).unwrap_or_default();
        let quoted = |name: &[u8]| format!("\"{}\"", self.text_of(name));
        if groups.len() == 1 {
            let object = object_of(line);
            return if object.is_empty() { Vec::new() } else { vec![quoted(&object)] };
        }
        let groups = groups.iter().skip(1).filter_map(|&number| sandbox.index.vocabulary.group(number));
        let things = groups.filter(|group| !group.is_particle);
        things.map(|group| quoted(spelling(sandbox.game, group.noun))).collect()
    }

    fn nudge(&self, node: &Node) -> String {
        let chosen = &node.last_move;
        match &chosen.deed {
            _ if is_arrow_key(self.tree, node) => "It takes a key.".into(),
            _ if chosen.is_walk() => "It is a matter of where you walk.".into(),
            Deed::Say(line) => match self.things(line) {
                things if things.is_empty() => "It takes a command that names no thing.".into(),
                things => format!("Think about {}.", things.join(" and ")),
            },
            Deed::Answer(_) => "The game wants an answer.".into(),
            Deed::Key(_) | Deed::Menu(_) => "It takes a key or the game's menu.".into(),
            Deed::Choose(_) => "One of your things is wanted.".into(),
            Deed::Click { .. } => "It takes a click.".into(),
            Deed::Nothing | Deed::Push | Deed::Wait { .. } => "It only takes time.".into(),
        }
    }

    fn deed(&self, deed: &Deed) -> String {
        let sandbox = &self.tree.sandbox;
        match *deed {
            Deed::Nothing | Deed::Push => "let the game go on".into(),
            Deed::Say(ref line) => format!("type \"{}\"", self.text_of(line)),
            Deed::Answer(ref line) => format!("answer \"{}\"", self.text_of(line)),
            Deed::Key(code) => format!("press {}", key_name(code)),
            Deed::Menu(place) => {
                let label = sandbox.state.menus.items.get(place).map(|item| item.label.text(sandbox.game));
                format!(
                    "choose \"{}\" from the game's menu",
                    self.text_of(without_key_name(label.unwrap_or_default()))
                )
            }
            Deed::Choose(item) => format!("choose \"{}\"", self.text_of(sandbox.game.items.name(item))),
            Deed::Click { x, y, button } => {
                let click = if button == PointerButton::Right { "right-click" } else { "click" };
                let part = part_of(x.into(), y.into(), Mouse::RANGE);
                format!("{click} {}at the {part}", if self.is_here { "the mark " } else { "" })
            }
            Deed::Wait { .. } => "wait until something happens".into(),
        }
    }

    fn instruction(&self, node: &Node) -> String {
        let chosen = &node.last_move;
        let way = name_of_way(chosen.direction);
        let place = chosen.spot.map(|spot| self.place(spot));
        let deed = self.deed(&chosen.deed);
        match (&chosen.deed, place) {
            _ if is_arrow_key(self.tree, node) => format!("press {way}"),
            (Deed::Push, Some(place)) => format!("go {way} at {place}"),
            (Deed::Push, None) => format!("go {way}"),
            (Deed::Nothing | Deed::Wait { .. }, Some(place)) => format!("walk to {place}"),
            (_, Some(place)) if chosen.quarry.is_some() => {
                format!("get close to what is moving near {place}, and {deed}")
            }
            (_, Some(place)) if chosen.direction != direction::NONE => {
                format!("walk {way} at {place}, and {deed} as you go")
            }
            (_, Some(place)) => format!("stand at {place}, and {deed}"),
            (_, None) => deed,
        }
    }

    fn directions(&mut self, way: &[NodeId], opening: &str) {
        let name = |&id: &NodeId| match self.tree[id].last_move {
            Move { deed: Deed::Nothing | Deed::Wait { .. }, spot: Some(spot), .. } => {
                format!("through the way at the {}", part_of_room(spot))
            }
            Move { direction, .. } => name_of_way(direction).into(),
        };
        let names: Vec<String> = way.iter().map(name).collect();
        let mut opening = opening;
        for (names, moves) in names.chunks(MOST_DIRECTIONS).zip(way.chunks(MOST_DIRECTIONS)) {
            let mark = self.mark(&self.tree[moves[0]].last_move);
            self.add(format!("{opening} {}.", names.join(", then ")), mark);
            self.is_here = false;
            opening = "Then go";
        }
    }

    fn tell(&mut self, route: &[NodeId]) {
        let mut rest = route;
        let mut is_first = true;
        while !rest.is_empty() {
            let (way, after) = rest.split_at(rest.iter().take_while(|&&id| is_travel(self.tree, id)).count());
            self.directions(way, if is_first { "Go" } else { "Then go" });
            let Some((&id, after)) = after.split_first() else { return };
            let node = &self.tree[id];
            let instruction = self.instruction(node);
            if is_first {
                self.add(self.nudge(node), None);
            }
            let text = if is_first { capitalised(&instruction) } else { format!("Then {instruction}") };
            self.add(text + ".", self.mark(&node.last_move));
            self.is_here &= node.room() == self.tree[Tree::ROOT].room();
            is_first = false;
            rest = after;
        }
    }
}

/// A wait that no player would notice.
fn goes_without_saying(node: &Node) -> bool {
    match node.last_move {
        Move { deed: Deed::Wait { frames }, spot: None, .. } => frames < SECOND / 2,
        Move { deed: Deed::Nothing, spot, .. } => spot.is_none(),
        _ => false,
    }
}

/// From whether there is anything to do here, to the last move before the gain.
pub fn steps(tree: &mut Tree, advice: &Advice) -> Vec<HintStep> {
    // For the layout of the screen.
    tree.visit(Tree::ROOT);
    let tree = &*tree;
    let mut route = tree.route(advice.end);
    route.retain(|&id| !goes_without_saying(&tree[id]));
    route.dedup_by(|next, earlier| tree[*next].last_move.is_pause() && tree[*earlier].last_move.is_pause());
    if route.is_empty() {
        route.push(advice.end);
    }
    let is_elsewhere = is_travel(tree, route[0]) && tree[Tree::ROOT].stance == Stance::Walks;
    let news = match advice.gain {
        Gain::Room(_) if route.iter().all(|&id| is_travel(tree, id)) => "The way on leads to another room.",
        _ if is_elsewhere => "There is something to do in another room.",
        _ => "There is something to do here.",
    };
    let warning = match advice.prospect.verdict {
        Verdict::Ending => " It ends the game.",
        Verdict::Risky | Verdict::DeadEnd => " Save first: it may shut off something else.",
        _ => "",
    };
    let mut teller = Teller { tree, steps: Vec::new(), is_here: true };
    teller.add(format!("{news}{warning}"), None);
    teller.tell(&route);
    teller.steps
}
