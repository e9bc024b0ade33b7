//! The cores for other platforms against this machine's, through libretro's C interface: every frame's
//! picture and sound, all that is said to the frontend, and whole states. `make test-platforms` runs this.

#[path = "../common/mod.rs"]
mod common;
#[path = "../disk/mod.rs"]
mod disk;

mod content;
mod netplay;
mod player;
mod plays;
mod recorder;
mod report;
mod scenario;
mod stack;
mod strictness;
// The counter of instructions uses the rest of it.
#[allow(dead_code)]
mod tape;

use std::path::Path;
use std::sync::Arc;

use libtest_mimic::{Arguments, Trial};

use player::Player;
use scenario::Plan;
use stack::Stacks;

const THIS_MACHINE: &str = "unix";

struct Platforms {
    reference: Player,
    others: Vec<(String, Player)>,
    stacks: Stacks,
}

impl Platforms {
    fn from_environment() -> Option<Self> {
        let folder = std::env::var_os("AGI_PLAYERS")?;
        let names = std::env::var("AGI_PLATFORMS").ok()?;
        let player = |name: &str| Player::in_folder(&Path::new(&folder).join(name));
        let others = names.split_whitespace().map(|name| (name.into(), player(name))).collect();
        Some(Self { reference: player(THIS_MACHINE), others, stacks: Stacks::default() })
    }

    /// Names each platform that fails.
    fn on_each(&self, test: impl Fn(&str, &Player) -> Result<(), String>) -> Result<(), String> {
        let failure =
            |(name, player): &(String, Player)| test(name, player).err().map(|why| format!("{name}: {why}"));
        let failures: Vec<_> = self.others.iter().filter_map(failure).collect();
        if failures.is_empty() { Ok(()) } else { Err(failures.join("\n")) }
    }

    fn compare(&self, plan: &Plan) -> Result<(), String> {
        let scenario = (plan.make)();
        let expected = self.reference.play(&scenario.files, &scenario.steps);
        (scenario.check)(&expected.report);
        self.stacks.note(THIS_MACHINE, &expected)?;
        self.on_each(|name, player| {
            let outcome = player.play(&scenario.files, &scenario.steps);
            let steady = outcome.report.without_frames(&scenario.unsteady);
            steady.must_equal(&expected.report.without_frames(&scenario.unsteady))?;
            (scenario.check)(&outcome.report);
            self.stacks.note(name, &outcome)
        })
    }
}

fn trials(platforms: &Arc<Platforms>) -> Vec<Trial> {
    type Test = Box<dyn FnOnce(&Platforms) -> Result<(), String> + Send>;
    let trial = |name: &str, test: Test| {
        let platforms = platforms.clone();
        Trial::test(name, move || Ok(test(&platforms)?))
    };
    let join =
        |all: &Platforms| all.on_each(|_, client| netplay::client_keeps_in_step(&all.reference, client));
    let reseed =
        |all: &Platforms| all.on_each(|_, other| strictness::another_seed_is_found(&all.reference, other));
    let mut trials = vec![
        trial("a netplay client joins in mid-game and keeps in step", Box::new(join)),
        trial("a difference in the state alone is found", Box::new(reseed)),
    ];
    for plan in scenario::plans() {
        trials.push(trial(&plan.name.clone(), Box::new(move |all| all.compare(&plan))));
    }
    trials
}

fn main() {
    let mut all = vec![Trial::test("any change to a report is found", || {
        strictness::any_change_to_a_report_is_found();
        Ok(())
    })];
    let platforms = Platforms::from_environment().map(Arc::new);
    match &platforms {
        Some(platforms) => all.extend(trials(platforms)),
        None => eprintln!("skipped the other platforms: `make test-platforms` runs them"),
    }
    let conclusion = libtest_mimic::run(&Arguments::from_args(), all);
    if let Some(platforms) = platforms {
        platforms.stacks.print();
    }
    conclusion.exit();
}
