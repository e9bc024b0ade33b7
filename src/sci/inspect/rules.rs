//! The parser and the arithmetic, without a script to call them.

use zerocopy::FromZeros;

use crate::sci::game::{Game, Version};
use crate::sci::graphics::bands::Bands;
use crate::sci::kernel::arithmetic::{self, RIGHT_ANGLE};
use crate::sci::kernel::understand;
use crate::sci::parser::sentence::Sentence;
use crate::sci::parser::spec::Spec;
use crate::sci::state::data::Synonyms;

/// A line that the parser has taken.
pub struct Understood(Sentence);

impl Game {
    /// `None` if the parser refuses it.
    pub fn understand(&self, line: &str) -> Option<Understood> {
        understand(&self.vocabulary, &Synonyms::new_zeroed(), line.as_bytes()).ok().map(Understood)
    }
}

impl Understood {
    /// `None` unless it matches a spec. Otherwise whether the event is then claimed.
    pub fn said(&self, spec: &[u8]) -> Option<bool> {
        Spec::read(spec).filter(|spec| spec.matches(&self.0)).map(|spec| !spec.keeps_event)
    }
}

/// What a kernel call gives as a game starts, by Sierra's name. `Random` changes the seed.
pub fn calculate(version: Version, call: &str, arguments: &[i16], seed: &mut u32) -> Option<i16> {
    let argument = |place: usize| arguments.get(place).copied().unwrap_or(0);
    let points = std::array::from_fn(|place| argument(place) as u16);
    let [first, second] = [0, 1].map(|place| i32::from(argument(place)));
    let result = match call {
        "Random" => {
            let (next, number) = arithmetic::random(version, *seed, first as u16, second as u16);
            *seed = next;
            number.into()
        }
        "Sqrt" => arithmetic::square_root(first),
        "GetAngle" => arithmetic::angle(version, points),
        "GetDistance" => arithmetic::distance(version, points, argument(4) as u16),
        "SinMult" => arithmetic::times_sine(version, first, second),
        "CosMult" => arithmetic::times_sine(version, first + RIGHT_ANGLE, second),
        "SinDiv" => arithmetic::over_sine(version, first, second),
        "CosDiv" => arithmetic::over_sine(version, first + RIGHT_ANGLE, second),
        "CoordPri" => Bands::first(version).priority(first).into(),
        _ => return None,
    };
    Some(result as i16)
}
