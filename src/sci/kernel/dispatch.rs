//! From a kernel call to the code for it.

use super::arithmetic::{self, RIGHT_ANGLE};
use super::flow::{Flow, Outcome};
use super::interpreter::{Interpreter, signed};
use super::polygons;
use super::table::Kernel::{self, *};
use crate::sci::game::classes::Member;
use crate::sci::vm::heap::SAVE_FOLDER;

impl Interpreter<'_> {
    #[inline]
    #[expect(clippy::unit_arg, reason = "a call that gives nothing becomes a flow as the others do")]
    pub(super) fn dispatch(&mut self, kernel: Kernel) -> Outcome {
        let [first, second] = self.arguments();
        let game = self.game;
        let version = game.version;
        let angle = signed(first);
        Ok(match kernel {
            Load => self.load().into(),
            UnLoad => self.unload().into(),
            ResCheck => self.has_resource().into(),
            ScriptId => self.script_id()?.into(),
            DisposeScript => self.dispose_script(),
            Clone => self.data.memory.clone_object(game, first)?.into(),
            DisposeClone => self.data.memory.dispose_clone(game, first).into(),
            IsObject => self.is_object(first).into(),
            RespondsTo => (self.data.memory.member(game, first, second) != Member::Absent).into(),
            Memory => self.memory()?,
            MemoryInfo => self.memory_info().into(),
            MemorySegment => self.memory_segment().into(),

            NewList => self.heap_mut().new_list()?.into(),
            DisposeList => self.dispose_list().into(),
            NewNode => self.new_node()?.into(),
            FirstNode => self.heap().first_node(first).into(),
            LastNode => self.heap().last_node(first).into(),
            EmptyList => (self.heap().first_node(first) == 0).into(),
            NextNode => self.heap().next_node(first).into(),
            PrevNode => self.heap().previous_node(first).into(),
            NodeValue => self.heap().node_value(first).into(),
            AddAfter => self.add_node(second, 2).into(),
            AddToFront => self.add_node(0, 1).into(),
            AddToEnd => self.add_node(self.heap().last_node(first), 1).into(),
            FindKey => self.find_key().into(),
            DeleteKey => self.delete_key().into(),
            Sort => self.sort()?,

            DrawPic => self.draw_picture().into(),
            Show => self.live.scene.is_stale.set(2).into(),
            PicNotValid => self.picture_is_stale().into(),
            Animate => self.animate(),
            AddToPic => self.add_to_picture().into(),
            SetNowSeen => self.set_now_seen(first).into(),
            NumLoops => self.loop_count().into(),
            NumCels => self.cel_count().into(),
            CelWide => self.cel_of_arguments().width.into(),
            CelHigh => self.cel_of_arguments().height.into(),
            DrawCel => self.draw_cel().into(),
            IsItSkip => self.is_clear().into(),
            CoordPri => self.priority_of_row().into(),
            Graph => self.graph(),
            ShakeScreen => self.shake_screen(),
            Palette => self.palette()?,
            PalVary => self.vary_palette(),
            AssertPalette => self.assert_palette().into(),

            NewWindow => self.new_window().into(),
            DisposeWindow => self.dispose_window().into(),
            GetPort => self.port_handle().into(),
            SetPort => self.set_port().into(),
            TextSize => self.text_size().into(),
            Display => self.display(),
            TextColors => self.set_text_colours().into(),
            TextFonts => self.set_text_fonts().into(),
            DrawControl => {
                self.draw_control(first);
                // SCI1.1's scripts take it for a list of a text's links, which they then free.
                if game.is_sci0() { Flow::Done } else { Flow::Gives(0) }
            }
            HiliteControl => self.highlight_control(first).into(),
            EditControl => self.edit_control(first, second).into(),

            AddMenu => self.add_menu(first, second).into(),
            SetMenu => self.set_menu().into(),
            GetMenu => self.get_menu(first, second).into(),
            DrawMenuBar => self.show_menu_bar(first != 0).into(),
            DrawStatus => self.draw_status().into(),
            MenuSelect => self.select_from_menus(),

            GetEvent => self.get_event(first, second).into(),
            GlobalToLocal => self.move_event(first, -1).into(),
            LocalToGlobal => self.move_event(first, 1).into(),
            MapKeyToDir => self.map_key_to_direction(first).into(),
            HaveMouse => u16::MAX.into(),
            SetCursor => self.set_cursor().into(),
            // It sets how often a joystick repeats. A pad's directions come once.
            Joystick => Flow::Done,
            Wait => self.wait(first),
            GetTime => self.time().into(),

            Parse => self.parse(first, second),
            Said => self.said(first).into(),
            SetSynonyms => self.set_synonyms(first).into(),
            Message => self.message(),

            Random => self.random(first, second).into(),
            Abs => signed(first).abs().into(),
            Sqrt => arithmetic::square_root(signed(first)).into(),
            GetAngle => arithmetic::angle(version, self.arguments()).into(),
            ATan => arithmetic::angle_from_east(version, self.arguments()).into(),
            GetDistance => {
                arithmetic::distance(version, self.arguments(), self.optional(4).unwrap_or(0)).into()
            }
            SinMult => arithmetic::times_sine(version, angle, signed(second)).into(),
            CosMult => arithmetic::times_sine(version, angle + RIGHT_ANGLE, signed(second)).into(),
            SinDiv => arithmetic::over_sine(version, angle, signed(second)).into(),
            CosDiv => arithmetic::over_sine(version, angle + RIGHT_ANGLE, signed(second)).into(),

            StrEnd => first.wrapping_add(self.string_length(first)).into(),
            StrLen => self.string_length(first).into(),
            StrCat => self.append_string(first, second).into(),
            StrCmp => self.compare_strings(first, second).into(),
            StrCpy => self.copy_string(first, second).into(),
            StrAt => self.string_at(first, second).into(),
            StrSplit => self.first_language(first, second).into(),
            Format => self.format(first).into(),
            GetFarText => self.far_text().into(),
            ReadNumber => self.read_number(first).into(),

            BaseSetter => self.set_base(first).into(),
            DirLoop => self.turn_loop(first, second).into(),
            CanBeHere => self.can_be_here(first).into(),
            CantBeHere => self.obstacle(first).into(),
            OnControl => self.values_in_plane().into(),
            InitBresen => self.plan_move(first).into(),
            DoBresen => self.step(first),
            DoAvoider => self.avoid(first),
            SetJump => self.set_jump().into(),
            AvoidPath => polygons::avoid_path(self)?.into(),
            MergePoly => polygons::merge(self)?.into(),

            DoSound => self.sound(),
            DoAudio => self.audio(),
            DoSync => self.follow_lips().into(),

            FOpen => self.open_file(first, self.optional(1).unwrap_or(0)).into(),
            FClose => self.close_file(first).into(),
            FPuts => self.write_file(first, &self.string(second)).into(),
            FGets => self.read_line(first, second, self.argument(2)).into(),
            FileIo => self.file_io(),
            GetCwd => self.current_folder(first).into(),
            GetSaveDir => SAVE_FOLDER.into(),
            ValidPath => true.into(),
            DeviceInfo => self.device_info(),
            CheckFreeSpace => self.has_room_to_save().into(),
            GetSaveFiles => self.list_saves().into(),
            CheckSaveGame => self.check_save().into(),
            SaveGame => self.save_game().into(),
            RestoreGame => self.restore_game()?,
            RestartGame => self.restart_game()?,
            GameIsRestarting => self.is_restarting().into(),

            Platform => self.platform(first).into(),
            StackUsage => self.stack_usage().into(),
            DbugStr => self.log_string(first).into(),
            ShowMovie => self.warn("A movie was left out: the core does not play them.").into(),
            // Every resource stays in memory.
            FlushResources | Lock => Flow::Done,
            // Sierra's debugger, and what its released interpreters left empty.
            SetDebug | InspectObj | ShowSends | ShowObjs | ShowFree | Profiler | Record | PlayBack
            | ShiftScreen | ListOps => Flow::Done,
            // There is no DOS to go back to, and no other video mode.
            SetQuitStr | SetVideoMode => Flow::Done,
        })
    }
}
