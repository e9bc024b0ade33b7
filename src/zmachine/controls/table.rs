//! One frame of all the players' controls: what comes before the story's turn, and what comes after it.

use super::buttons::{self, PadFrame};
use super::overlay::Overlay;
use super::player::Player;
use super::{keyboard, mapping, pointer};
use crate::engine::direction;
use crate::engine::input::{Buttons, Device, Devices, PADS, Pad};
use crate::panels::stick::NO_STICK;
use crate::panels::{PanelKind, Panels};
use crate::zmachine::party::members::{SEATS, Seat};
use crate::zmachine::play::world::{Attention, World};

/// What the players have before them: the story, and each one's panels over it.
pub struct Table<'a> {
    pub world: &'a mut World,
    pub panels: &'a mut [Panels; SEATS],
    pub overlays: &'a mut [Overlay; SEATS],
}

/// Two pads as one.
fn merged(one: Pad, other: Pad) -> Pad {
    let leaning = |one: [i16; 2], other| if one == NO_STICK { other } else { one };
    Pad {
        buttons: one.buttons | other.buttons,
        stick: leaning(one.stick, other.stick),
        right_stick: leaning(one.right_stick, other.right_stick),
    }
}

impl Table<'_> {
    pub fn play(&mut self, devices: &Devices) {
        self.take_keys(devices);
        self.take_pads(devices);
        pointer::update(self.world, self.panels, &devices.pointer);
        self.world.advance(&self.attention());
        self.follow_story();
    }

    fn attention(&self) -> Attention {
        let is_elsewhere = |seat: Seat| {
            let desk = &self.world.desks[seat];
            !matches!(self.panels[seat].open_kind(), PanelKind::None | PanelKind::Letters)
                || desk.compass != direction::NONE
                || desk.scroll != 0
        };
        let picks =
            |seat: Seat| self.panels[seat].device() != Device::Keyboard || self.panels[seat].is_open();
        Attention { is_elsewhere: std::array::from_fn(is_elsewhere), picks: std::array::from_fn(picks) }
    }

    /// The keyboard is the first player's.
    fn take_keys(&mut self, devices: &Devices) {
        let before = std::mem::replace(&mut self.world.state.polled_keys, devices.polled_keys);
        for key in devices.key_events(before).filter(|key| key.down) {
            if !self.world.state.seated[0] {
                self.sit_down(0);
                continue;
            }
            let player = &mut Player::new(self.world, 0);
            let panels = &mut self.panels[0];
            if !panels.take_key(player, &key) {
                keyboard::press(player, panels, &key);
            }
        }
    }

    fn sit_down(&mut self, seat: Seat) {
        self.world.sit_down(seat);
        self.panels[seat].reset();
    }

    fn take_pads(&mut self, devices: &Devices) {
        let held = self.world.state.held.map(|bits| Buttons::from_bits_retain(bits.get()));
        self.world.state.held = devices.pads.map(|pad| pad.buttons.bits().into());
        if !self.world.shares_world() {
            let [first, second, third, fourth] = devices.pads;
            self.take_own_pads(0, [merged(first, third), merged(second, fourth)]);
            return;
        }
        for (seat, pad) in devices.pads.into_iter().enumerate() {
            let pads = [pad, Pad::default()];
            if self.world.state.seated[seat] {
                self.take_own_pads(seat, pads);
            } else if !(pad.buttons - held[seat]).is_empty() {
                self.sit_down(seat);
                // The press that joins does nothing else.
                self.panels[seat].read_pads(&Player::new(self.world, seat), &pads);
            }
        }
    }

    fn take_own_pads(&mut self, seat: Seat, pads: [Pad; PADS]) {
        let frame = self.world.state.frame.get();
        let player = &mut Player::new(self.world, seat);
        let panels = &mut self.panels[seat];
        let held = panels.gamepads().held();
        for (number, press) in panels.read_pads(player, &pads).into_iter().enumerate() {
            let pad = PadFrame { number: number as u8, pad: pads[number], held: held[number], press };
            for button in press.buttons() {
                if panels.take_pad(pad.number, frame) {
                    panels.press(player, button);
                } else {
                    buttons::press(player, panels, &pad, button);
                }
            }
            if !panels.is_open() {
                buttons::follow_sticks(player, &pad);
            }
        }
    }

    fn follow_story(&mut self) {
        for (seat, command) in std::mem::take(&mut self.world.commands) {
            self.panels[seat].remember_command(&Player::new(self.world, seat).encode(command.trim()));
        }
        for arrival in std::mem::take(&mut self.world.arrivals) {
            let seat = arrival.seat;
            mapping::note(&mut Player::new(self.world, seat), &mut self.panels[seat], arrival);
        }
        self.world.history.fit(self.world.slots.room_for_undo());
        self.world.measure_windows();
        for seat in self.world.seated() {
            let player = &mut Player::new(self.world, seat);
            self.panels[seat].follow_story(player);
            self.overlays[seat].draw(player, &mut self.panels[seat]);
        }
    }
}
