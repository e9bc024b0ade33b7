//! The actions of logic. Those that need more than a line are in files of their topic.

mod debugging;
mod input;
mod media;
mod objects;
mod system;
mod text;
mod variables;

use super::interpreter::{Flow, Interpreter};
use super::operands::Operands;
use crate::agi::game::opcodes::Action;
use crate::agi::save::replay::Step;
use crate::agi::state::{CARRIED, Cycling, Motion, ObjectFlags, TextPosition};
use crate::agi::ui::{CellBlock, Placement};

/// The room of an item that has been dropped.
const NOWHERE: u8 = 0;

impl Interpreter<'_> {
    /// Carries out an action. Where an operand names a variable that holds the value, the arm reads it
    /// with `self.var`. An arm that returns can end the logic's run; after the others it goes on.
    #[inline]
    pub(super) fn act(&mut self, action: Action, operands: Operands) -> Flow {
        use Action::*;
        match (action, operands) {
            // Variables
            (Increment, [var, ..]) => self.set_var(var, self.var(var).saturating_add(1)),
            (Decrement, [var, ..]) => self.set_var(var, self.var(var).saturating_sub(1)),
            (AssignN, [var, value, ..]) => self.assign_number(var, value),
            (AssignV, [var, other, ..]) => self.set_var(var, self.var(other)),
            (AddN, [var, value, ..]) => self.add(var, value),
            (AddV, [var, other, ..]) => self.add(var, self.var(other)),
            (SubN, [var, value, ..]) => self.subtract(var, value),
            (SubV, [var, other, ..]) => self.subtract(var, self.var(other)),
            (MulN, [var, value, ..]) => self.multiply(var, value),
            (MulV, [var, other, ..]) => self.multiply(var, self.var(other)),
            (DivN, [var, value, ..]) => self.divide(var, value),
            (DivV, [var, other, ..]) => self.divide(var, self.var(other)),
            (LIndirectN, [pointer, value, ..]) => self.set_var(self.var(pointer), value),
            (LIndirectV, [pointer, other, ..]) => self.set_var(self.var(pointer), self.var(other)),
            (RIndirect, [var, pointer, ..]) => self.set_var(var, self.var(self.var(pointer))),
            (Random, [low, high, var, ..]) => self.random(low, high, var),

            // Flags
            (Set, [flag, ..]) => self.set_flag(flag),
            (SetV, [flag, ..]) => self.set_flag(self.var(flag)),
            (Reset, [flag, ..]) => self.reset_flag(flag),
            (ResetV, [flag, ..]) => self.reset_flag(self.var(flag)),
            (Toggle, [flag, ..]) => self.toggle_flag(flag),
            (ToggleV, [flag, ..]) => self.toggle_flag(self.var(flag)),

            // Logics and rooms
            (Return, _) => return self.return_from_call(),
            (Call, [logic, ..]) => return self.call(logic),
            (CallV, [logic, ..]) => return self.call(self.var(logic)),
            (NewRoom, [room, ..]) => return self.new_room(room),
            (NewRoomV, [room, ..]) => return self.new_room(self.var(room)),
            (LoadLogics, [logic, ..]) => return self.perform(Step::LoadLogic(logic)),
            (LoadLogicsV, [logic, ..]) => return self.perform(Step::LoadLogic(self.var(logic))),
            (SetScanStart, _) => self.set_scan_start(),
            (ResetScanStart, _) => self.reset_scan_start(),

            // Pictures, views and sounds
            (LoadPic, [picture, ..]) => return self.perform(Step::LoadPicture(self.var(picture))),
            (DrawPic, [picture, ..]) => return self.perform(Step::DrawPicture(self.var(picture))),
            (OverlayPic, [picture, ..]) => return self.perform(Step::OverlayPicture(self.var(picture))),
            (DiscardPic, [picture, ..]) => return self.perform(Step::DiscardPicture(self.var(picture))),
            (ShowPic, _) => self.show_picture(),
            (AddToPic, values) => return self.add_to_picture(values),
            (AddToPicV, vars) => return self.add_to_picture(vars.map(|var| self.var(var))),
            (ShakeScreen, [count, ..]) => return self.shake(count),
            (ToggleMonitor, _) => return self.toggle_monitor(),
            (LoadView, [view, ..]) => return self.perform(Step::LoadView(view)),
            (LoadViewV, [view, ..]) => return self.perform(Step::LoadView(self.var(view))),
            (DiscardView, [view, ..]) => return self.perform(Step::DiscardView(view)),
            (DiscardViewV, [view, ..]) => return self.perform(Step::DiscardView(self.var(view))),
            (ShowObj, [view, ..]) => return self.preview(view),
            (ShowObjV, [view, ..]) => return self.preview(self.var(view)),
            (LoadSound, [sound, ..]) => return self.perform(Step::LoadSound(sound)),
            (Sound, [sound, done_flag, ..]) => self.play_sound(sound, done_flag),
            (StopSound, _) => self.stop_sound(),

            // Drawing objects
            (AnimateObj, [object, ..]) => self.animate_object(object),
            (UnanimateAll, _) => self.stage().unanimate_all(),
            (Draw, [object, ..]) => self.stage().draw(object),
            (Erase, [object, ..]) => self.stage().erase(object),
            (StartUpdate, [object, ..]) => self.stage().start_update(object),
            (StopUpdate, [object, ..]) => self.stage().stop_update(object),
            (ForceUpdate, _) => self.stage().force_update(),

            // Their positions
            (Position, [object, x, y, ..]) => self.position(object, x, y),
            (PositionV, [object, x, y, ..]) => self.position(object, self.var(x), self.var(y)),
            (RepositionTo, [object, x, y, ..]) => self.reposition_to(object, x, y),
            (RepositionToV, [object, x, y, ..]) => self.reposition_to(object, self.var(x), self.var(y)),
            (Reposition, [object, dx, dy, ..]) => self.reposition_by(object, self.var(dx), self.var(dy)),
            (GetPosn, [object, x_var, y_var, ..]) => self.get_position(object, x_var, y_var),
            (Distance, [object, other, var, ..]) => self.get_distance(object, other, var),

            // Their views, loops and cels
            (SetView, [object, view, ..]) => return self.set_view(object, view),
            (SetViewV, [object, view, ..]) => return self.set_view(object, self.var(view)),
            (SetLoop, [object, loop_number, ..]) => self.set_loop(object, loop_number),
            (SetLoopV, [object, loop_number, ..]) => self.set_loop(object, self.var(loop_number)),
            (SetCel, [object, cel, ..]) => self.set_cel(object, cel),
            (SetCelV, [object, cel, ..]) => self.set_cel(object, self.var(cel)),
            (FixLoop, [object, ..]) => self.object_mut(object).set(ObjectFlags::FIXED_LOOP),
            (ReleaseLoop, [object, ..]) => self.object_mut(object).clear(ObjectFlags::FIXED_LOOP),
            (CurrentView, [object, var, ..]) => self.set_var(var, self.object(object).view),
            (CurrentLoop, [object, var, ..]) => self.set_var(var, self.object(object).loop_number),
            (CurrentCel, [object, var, ..]) => self.set_var(var, self.object(object).cel),
            (NumberOfLoops, [object, var, ..]) => self.set_var(var, self.object(object).loop_count),
            (LastCel, [object, var, ..]) => self.set_var(var, self.object(object).last_cel()),

            // Their cycling
            (StartCycling, [object, ..]) => self.object_mut(object).set(ObjectFlags::CYCLING),
            (StopCycling, [object, ..]) => self.object_mut(object).clear(ObjectFlags::CYCLING),
            (NormalCycle, [object, ..]) => self.stage().cycle_endlessly(object, Cycling::Forward),
            (ReverseCycle, [object, ..]) => self.stage().cycle_endlessly(object, Cycling::Backward),
            (EndOfLoop, [object, flag, ..]) => self.stage().cycle_once(object, Cycling::EndOfLoop, flag),
            (ReverseLoop, [object, flag, ..]) => self.stage().cycle_once(object, Cycling::ReverseLoop, flag),
            (CycleTime, [object, cycles, ..]) => self.set_cycle_time(object, self.var(cycles)),

            // Their priorities
            (SetPriority, [object, priority, ..]) => self.set_priority(object, priority),
            (SetPriorityV, [object, priority, ..]) => self.set_priority(object, self.var(priority)),
            (ReleasePriority, [object, ..]) => self.object_mut(object).clear(ObjectFlags::FIXED_PRIORITY),
            (GetPriority, [object, var, ..]) => self.set_var(var, self.object(object).priority),
            (SetPriBase, [row, ..]) => self.set_priority_base(row),

            // Where they may go
            (SetHorizon, [row, ..]) => self.state.globals.horizon.set(row.into()),
            (IgnoreHorizon, [object, ..]) => self.object_mut(object).set(ObjectFlags::IGNORES_HORIZON),
            (ObserveHorizon, [object, ..]) => self.object_mut(object).clear(ObjectFlags::IGNORES_HORIZON),
            (IgnoreObjs, [object, ..]) => self.object_mut(object).set(ObjectFlags::IGNORES_OBJECTS),
            (ObserveObjs, [object, ..]) => self.object_mut(object).clear(ObjectFlags::IGNORES_OBJECTS),
            (IgnoreBlocks, [object, ..]) => self.object_mut(object).set(ObjectFlags::IGNORES_BLOCKS),
            (ObserveBlocks, [object, ..]) => self.object_mut(object).clear(ObjectFlags::IGNORES_BLOCKS),
            (ObjectOnWater, [object, ..]) => self.object_mut(object).set(ObjectFlags::ON_WATER),
            (ObjectOnLand, [object, ..]) => self.object_mut(object).set(ObjectFlags::ON_LAND),
            (ObjectOnAnything, [object, ..]) => self.allow_on_anything(object),
            (Block, [left, top, right, bottom, ..]) => self.block(left, top, right, bottom),
            (Unblock, _) => self.state.globals.blocking.set(false),

            // Their motion
            (StartMotion, [object, ..]) => self.stage().start_motion(object),
            (StopMotion, [object, ..]) => self.stage().stop_motion(object),
            (NormalMotion, [object, ..]) => self.object_mut(object).motion = Motion::Normal,
            (MoveObj, [object, x, y, step, flag, ..]) => self.stage().move_to(object, x, y, step, flag),
            (MoveObjV, [object, x, y, step, flag, ..]) => self.move_to_vars(object, x, y, step, flag),
            (FollowEgo, [object, near, flag, ..]) => self.stage().follow_ego(object, near, flag),
            (Wander, [object, ..]) => self.stage().wander(object),
            (StepSize, [object, size, ..]) => self.object_mut(object).step_size = self.var(size),
            (StepTime, [object, cycles, ..]) => self.set_step_time(object, self.var(cycles)),
            (SetDir, [object, direction, ..]) => self.object_mut(object).direction = self.var(direction),
            (GetDir, [object, var, ..]) => self.set_var(var, self.object(object).direction),
            (ProgramControl, _) => self.state.globals.player_control.set(false),
            (PlayerControl, _) => self.give_player_control(),

            // Inventory items
            (Get, [item, ..]) => self.put_item(item, CARRIED),
            (GetV, [item, ..]) => self.put_item(self.var(item), CARRIED),
            (Drop, [item, ..]) => self.put_item(item, NOWHERE),
            (Put, [item, room, ..]) => self.put_item(item, self.var(room)),
            (PutV, [item, room, ..]) => self.put_item(self.var(item), self.var(room)),
            (GetRoomV, [item, var, ..]) => self.set_var(var, self.item_room(self.var(item))),
            (Status, _) => return self.show_inventory(),

            // Text
            (Print, [message, ..]) => return self.print(message),
            (PrintV, [message, ..]) => return self.print(self.var(message)),
            (PrintAt, [message, row, column, width, ..]) => {
                return self.print_at(message, Placement { row, column, width });
            }
            (PrintAtV, [message, row, column, width, ..]) => {
                return self.print_at(self.var(message), Placement { row, column, width });
            }
            (CloseWindow, _) => self.ui().close_window(),
            (Display, [row, column, message, ..]) => self.display(row, column, message),
            (DisplayV, [row, column, message, ..]) => {
                self.display(self.var(row), self.var(column), self.var(message));
            }
            (ClearLines, [top, bottom, colour, ..]) => self.ui().clear(CellBlock::rows(top, bottom), colour),
            (ClearTextRect, [top, left, bottom, right, colour, ..]) => {
                self.ui().clear(CellBlock { top, left, bottom, right }, colour);
            }
            (TextScreen, _) => self.ui().enter_text_mode(),
            (Graphics, _) => self.ui().enter_graphics_mode(),
            (SetTextAttribute, [foreground, background, ..]) => self.ui().set_colours(foreground, background),
            (ConfigureScreen, [picture, input, status, ..]) => self.configure_screen(picture, input, status),
            (StatusLineOn, _) => self.ui().show_status_line(),
            (StatusLineOff, _) => self.ui().hide_status_line(),

            // The input line, strings and keys
            (AcceptInput, _) => self.ui().accept_input(),
            (PreventInput, _) => self.ui().prevent_input(),
            (EchoLine, _) => return self.echo_line(),
            (CancelLine, _) => self.ui().cancel_line(),
            (SetCursorChar, [message, ..]) => self.set_cursor(message),
            (OpenDialogue, _) => self.state.line.fixed_width = true,
            (CloseDialogue, _) => self.state.line.fixed_width = false,
            (SetString, [slot, message, ..]) => self.set_string(slot, message),
            (WordToString, [slot, word, ..]) => self.word_to_string(slot, word),
            (GetString, [slot, prompt, row, column, limit, ..]) => {
                return self.get_string(slot, prompt, TextPosition { row, column }, limit);
            }
            (GetNum, [prompt, var, ..]) => return self.get_number(prompt, var),
            (Parse, [slot, ..]) => self.parse(slot),
            (SetKey, [character, scan_code, controller, ..]) => {
                self.map_key(character, scan_code, controller)
            }
            (HoldKey, _) => self.hold_key(),
            (ReleaseKey, _) => self.state.globals.hold_key = 0,
            (InitJoy, _) => self.ask_for_calibration(),
            (AdjEgoMoveToXY, [across, down, ..]) => self.offset_clicks(across, down),

            // Menus
            (SetMenu, [message, ..]) => self.add_menu(message),
            (SetMenuItem, [message, controller, ..]) => self.add_menu_item(message, controller),
            (SubmitMenu, _) => self.submit_menu(),
            (EnableItem, [controller, ..]) => self.state.menus.enable(controller),
            (DisableItem, [controller, ..]) => self.state.menus.disable(controller),
            (MenuInput, _) => self.request_menu(),
            (AllowMenu, [allowed, ..]) => self.state.globals.menu_gate.set(allowed != 0),

            // The game as a whole
            (SaveGame, _) => return self.save_game(),
            (RestoreGame, _) => return self.restore_game(),
            (RestartGame, _) => return self.ask_restart(),
            (Quit, [manner, ..]) => return self.ask_quit(manner),
            (Pause, _) => return self.pause(),
            (SetGameId, [message, ..]) => self.set_game_id(message),
            (SetSimple, [operand, ..]) => return self.set_simple(operand),
            (ScriptSize, [pairs, ..]) => self.size_replay_log(pairs),
            (PushScript, _) => self.push_script(),
            (PopScript, _) => self.pop_script(),

            // Debugging
            (ShowPriScreen, _) => return self.show_priority_screen(),
            (ObjStatusV, [object, ..]) => return self.show_object_status(self.var(object)),
            (ShowMem, _) => return self.show_memory(),
            (Version, _) => return self.show_version(),
            (Log, [message, ..]) => self.log(message),
            (TraceOn, _) => self.start_trace(),
            (TraceInfo, [logic, row, height, ..]) => self.configure_trace(logic, row, height),

            // These belong to other computers, and do nothing on a PC.
            (InitDisk | SetUpperLeft | DiscardSound, _) => {}
            (HideMouse | ShowMouse | FenceMouse | MousePosn, _) => {}
        }
        Flow::Next
    }
}
