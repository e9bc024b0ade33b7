//! The dispatcher for actions. Those that need more than a line are in files of their topic.

use super::run::MAX_OPERANDS;
use super::{Flow, Interpreter};
use crate::agi::game::opcodes::Action;
use crate::agi::game::survey::MOUSE_VARS;
use crate::agi::game::{Extensions, until_nul};
use crate::agi::objects::EGO;
use crate::agi::parser;
use crate::agi::save::replay::Step;
use crate::agi::state::{CARRIED, Cycling, KeyMap, Label, Motion, ObjectFlags as Flags, flag};
use crate::engine::direction;

type Operands = [u8; MAX_OPERANDS];

impl Interpreter<'_> {
    /// `a` holds the operands, and anything after them.
    #[inline]
    pub(super) fn act(&mut self, action: Action, a: Operands) -> Flow {
        use Action::*;
        let memory = &mut self.state.memory;
        let (first, second) = (memory[a[0]], memory[a[1]]);
        match action {
            Return => return self.return_from_call(),
            Increment => memory[a[0]] = first.saturating_add(1),
            Decrement => memory[a[0]] = first.saturating_sub(1),
            AssignN => {
                memory[a[0]] = a[1];
                self.note_assignment(a[0], a[1]);
            }
            AssignV => memory[a[0]] = second,
            AddN => memory[a[0]] = first.wrapping_add(a[1]),
            AddV => memory[a[0]] = first.wrapping_add(second),
            SubN => memory[a[0]] = first.wrapping_sub(a[1]),
            SubV => memory[a[0]] = first.wrapping_sub(second),
            MulN => memory[a[0]] = first.wrapping_mul(a[1]),
            MulV => memory[a[0]] = first.wrapping_mul(second),
            DivN => memory[a[0]] = first.checked_div(a[1]).unwrap_or(first),
            DivV => memory[a[0]] = first.checked_div(second).unwrap_or(first),
            LIndirectV => memory[first] = second,
            LIndirectN => memory[first] = a[1],
            RIndirect => memory[a[0]] = memory[second],
            Set => memory.flags.set(a[0]),
            Reset => memory.flags.reset(a[0]),
            Toggle => memory.flags.put(a[0], !memory.flags.get(a[0])),
            SetV => memory.flags.set(first),
            ResetV => memory.flags.reset(first),
            ToggleV => memory.flags.put(first, !memory.flags.get(first)),
            Call => return self.call(a[0]),
            CallV => return self.call(first),
            _ => return self.act_on_objects(action, a),
        }
        Flow::Next
    }

    fn act_on_objects(&mut self, action: Action, a: Operands) -> Flow {
        use Action::*;
        self.layers.work += 4;
        let state = &mut *self.state;
        let (memory, object) = (&mut state.memory, &mut state.objects[usize::from(a[0])]);
        // The operands' values, for those that name variables.
        let v = a.map(|var| memory[var]);
        match action {
            AnimateObj if object.has(Flags::ANIMATED) => {}
            AnimateObj => {
                object.replace_flags(Flags::ANIMATED | Flags::UPDATING | Flags::CYCLING);
                (object.motion, object.cycling, object.direction) =
                    (Motion::Normal, Cycling::Forward, direction::NONE);
                state.scene.last_object = state.scene.last_object.max(a[0]);
            }
            UnanimateAll => self.stage().unanimate_all(),
            Draw => self.stage().draw(a[0]),
            Erase => self.stage().erase(a[0]),
            StopUpdate => self.stage().set_updating(a[0], false),
            StartUpdate => self.stage().set_updating(a[0], true),
            ForceUpdate => {
                self.stage().redraw_all();
                self.stage().commit_all();
            }

            Position => self.stage().position(a[0], a[1], a[2]),
            PositionV => self.stage().position(a[0], v[1], v[2]),
            GetPosn => (memory[a[1]], memory[a[2]]) = (object.x.get() as u8, object.y.get() as u8),
            Reposition => self.stage().reposition_by(a[0], v[1], v[2]),
            RepositionTo => self.stage().reposition_to(a[0], (a[1].into(), a[2].into())),
            RepositionToV => self.stage().reposition_to(a[0], (v[1].into(), v[2].into())),
            Distance => self.state.memory[a[2]] = self.stage().distance(a[0], a[1]),

            SetView => return self.set_view(a[0], a[1]),
            SetViewV => return self.set_view(a[0], v[1]),
            SetLoop => self.stage().set_loop(a[0], a[1]),
            SetLoopV => self.stage().set_loop(a[0], v[1]),
            SetCel => self.stage().set_cel(a[0], a[1]),
            SetCelV => self.stage().set_cel(a[0], v[1]),
            FixLoop => object.set(Flags::FIXED_LOOP),
            ReleaseLoop => object.clear(Flags::FIXED_LOOP),
            LastCel => memory[a[1]] = object.cel_count.saturating_sub(1),
            CurrentCel => memory[a[1]] = object.cel,
            CurrentLoop => memory[a[1]] = object.loop_number,
            CurrentView => memory[a[1]] = object.view,
            NumberOfLoops => memory[a[1]] = object.loop_count,

            SetPriority | SetPriorityV => {
                object.priority = if action == SetPriority { a[1] } else { v[1] };
                object.set(Flags::FIXED_PRIORITY);
            }
            ReleasePriority => object.clear(Flags::FIXED_PRIORITY),
            GetPriority => memory[a[1]] = object.priority,
            SetPriBase => (state.scene.rebased, state.scene.priority_base) = (true, a[0]),
            IgnoreHorizon => object.set(Flags::IGNORES_HORIZON),
            ObserveHorizon => object.clear(Flags::IGNORES_HORIZON),
            SetHorizon => state.globals.horizon.set(a[0].into()),
            ObjectOnWater => object.set(Flags::ON_WATER),
            ObjectOnLand => object.set(Flags::ON_LAND),
            ObjectOnAnything => object.clear(Flags::ON_WATER | Flags::ON_LAND),
            IgnoreObjs => object.set(Flags::IGNORES_OBJECTS),
            ObserveObjs => object.clear(Flags::IGNORES_OBJECTS),
            IgnoreBlocks => object.set(Flags::IGNORES_BLOCKS),
            ObserveBlocks => object.clear(Flags::IGNORES_BLOCKS),
            Block => {
                state.globals.block = [a[0], a[1], a[2], a[3]].map(|edge| u16::from(edge).into());
                state.globals.blocking.set(true);
            }
            Unblock => state.globals.blocking.set(false),

            StopCycling => object.clear(Flags::CYCLING),
            StartCycling => object.set(Flags::CYCLING),
            NormalCycle => self.stage().cycle_endlessly(a[0], Cycling::Forward),
            ReverseCycle => self.stage().cycle_endlessly(a[0], Cycling::Backward),
            EndOfLoop => self.stage().cycle_once(a[0], Cycling::EndOfLoop, a[1]),
            ReverseLoop => self.stage().cycle_once(a[0], Cycling::ReverseLoop, a[1]),
            CycleTime => (object.cycle_time, object.cycle_countdown) = (v[1], v[1]),

            StopMotion => self.stage().allow_motion(a[0], false),
            StartMotion => self.stage().allow_motion(a[0], true),
            StepSize => object.step_size = v[1],
            StepTime => (object.step_time, object.step_countdown) = (v[1], v[1]),
            MoveObj => self.stage().move_to(a[0], [a[1], a[2], a[3], a[4]]),
            MoveObjV => self.stage().move_to(a[0], [v[1], v[2], v[3], a[4]]),
            FollowEgo => self.stage().follow_ego(a[0], a[1], a[2]),
            Wander => self.stage().wander(a[0]),
            NormalMotion => object.motion = Motion::Normal,
            SetDir => object.direction = v[1],
            GetDir => memory[a[1]] = object.direction,
            ProgramControl => state.globals.player_control.set(false),
            PlayerControl => {
                state.globals.player_control.set(true);
                state.objects[usize::from(EGO)].motion = Motion::Normal;
            }
            _ => return self.act_on_text(action, a, v),
        }
        Flow::Next
    }

    fn act_on_text(&mut self, action: Action, a: Operands, v: Operands) -> Flow {
        use Action::*;
        self.layers.work += 16;
        let (game, state) = (self.game, &mut *self.state);
        let label = Label { logic: state.cycle.logic(), message: a[0] };
        let message = |number| game.message(label.logic, number);
        let menus = state.rules.profile().menus;
        match action {
            Print => return self.print(a[0], None),
            PrintV => return self.print(v[0], None),
            PrintAt => return self.print(a[0], Some([a[1], a[2], a[3]])),
            PrintAtV => return self.print(v[0], Some([a[1], a[2], a[3]])),
            CloseWindow => self.ui().close_window(),
            Display => self.display(a[0], a[1], a[2]),
            DisplayV => self.display(v[0], v[1], v[2]),
            ClearLines => self.ui().clear_lines(a[0], a[1], a[2]),
            ClearTextRect => self.ui().clear_rect([a[0], a[1], a[2], a[3]], a[4]),
            TextScreen => self.ui().enter_text_mode(),
            Graphics => self.ui().enter_graphics_mode(),
            SetTextAttribute => self.ui().set_colours(a[0], a[1]),
            SetCursorChar => state.globals.cursor = message(a[0]).first().copied().unwrap_or(0),
            ConfigureScreen => {
                let globals = &mut state.globals;
                [globals.picture_row, globals.input_row, globals.status_row] =
                    [a[0], a[1], a[2]].map(|row| u16::from(row).into());
                globals.picture_end_row = globals.picture_row + 21;
            }
            StatusLineOn => self.ui().set_status_line(true),
            StatusLineOff => self.ui().set_status_line(false),

            AcceptInput => self.ui().set_input_line(true),
            PreventInput => self.ui().set_input_line(false),
            EchoLine => self.ui().echo_line(),
            CancelLine => self.ui().cancel_line(),
            OpenDialogue => state.line.fixed_width = true,
            CloseDialogue => state.line.fixed_width = false,
            SetString => state.globals.set_string(a[0], message(a[1])),
            WordToString => state.globals.set_string(a[0], state.sentence.word(a[1])),
            Parse => self.parse(a[0]),
            SetKey => self.map_key(u16::from_le_bytes([a[0], a[1]]), a[2]),
            HoldKey if state.rules.profile().hold_key_counts => {
                state.globals.hold_key = state.globals.hold_key.wrapping_add(1)
            }
            HoldKey => state.globals.hold_key = 1,
            ReleaseKey => state.globals.hold_key = 0,

            SetMenu if menus => state.menus.add_heading(label),
            SetMenuItem if menus => state.menus.add_item(label, a[1]),
            SubmitMenu if menus => state.menus.submit(),
            SetMenu | SetMenuItem | SubmitMenu => {}
            EnableItem => state.menus.enable(a[0], true),
            DisableItem => state.menus.enable(a[0], false),
            MenuInput => state.menus.requested |= state.memory.flags.get(flag::MENU_ALLOWED),
            AllowMenu => state.globals.menu_gate.set(a[0] != 0),
            _ => return self.act_on_game(action, a, v),
        }
        // Clearing or repainting the whole screen is the dearest of these.
        if matches!(action, ClearLines | ClearTextRect | TextScreen | Graphics | StatusLineOn | AcceptInput) {
            self.layers.work += 400;
        }
        Flow::Next
    }

    fn act_on_game(&mut self, action: Action, a: Operands, v: Operands) -> Flow {
        use Action::*;
        let state = &mut *self.state;
        match action {
            NewRoom => return self.new_room(a[0]),
            NewRoomV => return self.new_room(v[0]),
            LoadLogics => return self.perform(Step::LoadLogic(a[0])),
            LoadLogicsV => return self.perform(Step::LoadLogic(v[0])),
            SetScanStart => self.set_scan_start(true),
            ResetScanStart => self.set_scan_start(false),
            LoadPic => return self.perform(Step::LoadPicture(v[0])),
            DrawPic => return self.perform(Step::DrawPicture(v[0])),
            OverlayPic => return self.perform(Step::OverlayPicture(v[0])),
            DiscardPic => return self.perform(Step::DiscardPicture(v[0])),
            ShowPic => self.show_picture(),
            AddToPic => return self.add_to_picture(a),
            AddToPicV => return self.add_to_picture(v),
            LoadView => return self.perform(Step::LoadView(a[0])),
            LoadViewV => return self.perform(Step::LoadView(v[0])),
            DiscardView => return self.perform(Step::DiscardView(a[0])),
            DiscardViewV => return self.perform(Step::DiscardView(v[0])),
            LoadSound => return self.perform(Step::LoadSound(a[0])),
            Sound => self.play_sound(a[0], a[1]),
            StopSound => self.stop_sound(),

            ScriptSize => self.size_replay_log(a[0]),
            PushScript if state.rules.has(Extensions::MOUSE) => {
                MOUSE_VARS
                    .into_iter()
                    .zip(state.controls.mouse.poll())
                    .for_each(|(var, value)| state.memory[var] = value);
            }
            PushScript => state.globals.replay_mark = state.globals.replay_length,
            PopScript => {
                state.globals.replay_length = state.globals.replay_mark.min(state.globals.replay_capacity)
            }
            SetSimple if state.rules.has(Extensions::PICTURES_256) => {
                return self.perform(Step::OverlayPicture(v[0]));
            }
            SetSimple => state.cycle.automatic_save.assign(state.globals.string(a[0]).iter().copied()),
            SetGameId => {
                let id = self.message(a[0]);
                self.state.globals.signature =
                    std::array::from_fn(|at| until_nul(id).get(at).copied().unwrap_or(0));
            }

            Get => self.put_item(a[0], CARRIED),
            GetV => self.put_item(v[0], CARRIED),
            Drop => self.put_item(a[0], 0),
            Put => self.put_item(a[0], v[1]),
            PutV => self.put_item(v[0], v[1]),
            GetRoomV => state.memory[a[1]] = state.memory.item_rooms[usize::from(v[0])],
            Random => self.random(a[0], a[1], a[2]),

            // Games also call it as they start, when nobody has asked.
            InitJoy => {
                state.cycle.calibration_asked |=
                    !state.cycle.controllers.is_empty() || state.memory.flags.get(flag::LINE_ENTERED)
            }
            Log => self.log(a[0]),
            TraceOn => state.trace.on |= state.memory.flags.get(flag::TRACE_ALLOWED),
            TraceInfo => (state.trace.logic, state.trace.row, state.trace.height) = (a[0], a[1], a[2]),
            _ => return self.open_dialog(action, a, v),
        }
        Flow::Next
    }

    fn open_dialog(&mut self, action: Action, a: Operands, v: Operands) -> Flow {
        use Action::*;
        let (first_message, second_message) = (self.message(a[0]), self.message(a[1]));
        match action {
            GetString => self.ui().ask_string(a[0], second_message, [a[2], a[3], a[4]]),
            GetNum => self.ui().ask_number(a[1], first_message),
            Status => self.ui().open_inventory(),
            ShowPriScreen => self.ui().show_priority_screen(),
            ShowObj => return self.preview(a[0]),
            ShowObjV => return self.preview(v[0]),
            ShakeScreen => return self.shake(a[0]),
            SaveGame => return self.save_game(),
            RestoreGame => return self.restore_game(),
            RestartGame => return self.ask_restart(),
            Quit => return self.ask_quit(a[0] == 1),
            Pause => return self.pause(),
            ObjStatusV => return self.show_object_status(v[0]),
            ShowMem => return self.show_memory(),
            Version => return self.show_version(),
            // The rest do nothing on a PC with EGA: `toggle.monitor` switches CGA's palettes, and
            // the others belong to other computers.
            _ => return Flow::Next,
        }
        Flow::Changed
    }

    /// Items past the table stay in room 0.
    fn put_item(&mut self, item: u8, room: u8) {
        if usize::from(item) < self.game.items.count() {
            self.state.memory.item_rooms[usize::from(item)] = room;
        }
    }

    /// The original crashed when `low` was one more than `high`; the variable then keeps its value.
    fn random(&mut self, low: u8, high: u8, var: u8) {
        let state = &mut *self.state;
        let draw = u16::from(state.cycle.draw_random(state.rules.seed.get()));
        if let Some(offset) = draw.checked_rem((u16::from(high) + 1).wrapping_sub(low.into())) {
            state.memory[var] = low.wrapping_add(offset as u8);
        }
    }

    fn parse(&mut self, slot: u8) {
        let state = &mut *self.state;
        state.memory.flags.reset(flag::LINE_ENTERED);
        state.memory.flags.reset(flag::SAID_MATCHED);
        self.layers.work += 2000;
        if slot < state.rules.profile().strings {
            parser::parse(
                self.game,
                state.rules.exact(),
                state.globals.string(slot),
                &mut state.sentence,
                &mut state.memory,
            );
        }
    }

    fn map_key(&mut self, key: u16, controller: u8) {
        let maps = &mut self.state.globals.key_maps[..self.state.rules.profile().key_maps];
        if let Some(free) = maps.iter_mut().find(|map| map.key == 0) {
            *free = KeyMap { key: key.into(), controller: u16::from(controller).into() };
        }
    }
}
