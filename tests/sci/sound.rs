//! The AdLib, the speaker and samples.

use crate::sofa::{Sofa, game_of, open};
use crate::studio::Generation::{self, Sci0, Sci11};
use crate::studio::media::{CUE, NOTE_TICKS};
use crate::studio::{AUDIO_MAP, GENERATIONS, SOUND, Studio, words};

const TUNE: &str =
    "(class Sound - (number 1 priority 0 loop 1 vol 127 state 0 signal 0 handle 0 nodePtr 0 dataInc 0
    syncTime 0 syncCue 0)) (object tune Sound ())";

/// Global 1 is the tune's last signal.
fn playing(generation: Generation) -> Studio {
    let (start, poll) = if generation == Sci0 {
        ("(DoSound 0 tune) (DoSound 1 tune)", "")
    } else {
        ("(DoSound 8 tune)", "(DoSound 17 tune)")
    };
    let watch = "(if (send tune signal) (set g1 (send tune signal))) (send tune signal 0) (Wait 1)";
    game_of(generation, TUNE, &format!("{start} (while 1 {poll} {watch})"))
}

/// A second of a square wave of 500 Hz, at 8,000 unsigned samples a second.
fn square_wave() -> Vec<u8> {
    [[28; 8], [228; 8]].concat().repeat(500)
}

fn recording(flags: u8, bytes: &[u8]) -> Vec<u8> {
    [&[0x8D, 11][..], b"SOL\0", &words(&[8000]), &[flags], &words(&[bytes.len() as u16, 0]), bytes].concat()
}

#[track_caller]
fn assert_pitch(sofa: &Sofa, hertz: usize) {
    assert!(sofa.pitch().abs_diff(hertz) <= hertz / 50, "{} is not {hertz}", sofa.pitch());
}

#[test]
fn a_note_has_its_pitch_and_ends_in_time_with_its_cue() {
    // SCI0's driver for the speaker is flat.
    let pitches =
        [(Sci0, "adlib", 440), (Sci0, "speaker", 394), (Sci11, "adlib", 440), (Sci11, "speaker", 440)];
    for (generation, device, hertz) in pitches {
        let mut sofa = Sofa::of(open(&playing(generation)), &[("sci_sound", device)]);
        assert_pitch(sofa.play("wait 3").play(&format!("wait {}; expect g1 0", NOTE_TICKS - 5)), hertz);
        sofa.play(&format!("wait 8; expect g1 {CUE}"));
        assert_pitch(sofa.play(&format!("wait {NOTE_TICKS}; expect g1 65535")), 0);
    }
}

#[test]
fn the_speaker_plays_the_last_channel_that_is_marked_for_it() {
    let events = [0, 0x91, 57, 64, 0, 0x90, 81, 64, 100, 0xFC];
    let score = [&[0, 1, 0x20, 1, 0x20][..], &[0; 28], &events].concat();
    let mut sofa = Sofa::of(open(&playing(Sci0).with(SOUND, 1, score)), &[("sci_sound", "speaker")]);
    assert_pitch(sofa.play("wait 3").play("wait 60"), 197);
}

#[test]
fn an_sci0_song_that_has_waited_for_another_goes_on_without_its_rest() {
    let declarations = format!("{TUNE} (object effect Sound (number 2 priority 5))");
    let code = "(DoSound 1 tune) (Wait 5) (DoSound 1 effect)
        (while (not (send effect signal)) (Wait 1)) (set g1 (send tune signal))";
    let short_silence = [&[0; 33][..], &[10, 0xFC]].concat();
    let mut sofa = Sofa::new(&game_of(Sci0, &declarations, code).with(SOUND, 2, short_silence));
    assert_eq!(sofa.play("wait 20").global(1), i16::from(CUE));
}

#[test]
fn a_panel_holds_the_music() {
    for generation in GENERATIONS {
        let mut sofa = Sofa::new(&playing(generation));
        assert_pitch(sofa.play("wait 3; press select").play("wait 200; expect g1 0"), 0);
        assert_pitch(sofa.play("hold b 1").play("wait 40"), 440);
    }
}

#[test]
fn a_sample_in_an_sci0_sound_is_played_in_place_of_its_notes() {
    let wave = square_wave();
    let mut header = vec![0; 44];
    header[14..16].copy_from_slice(&words(&[8000]));
    header[32..34].copy_from_slice(&words(&[wave.len() as u16]));
    let score = [&[2][..], &[0; 32], &[0, 0xFC], &header, &wave].concat();
    let mut sofa = Sofa::new(&playing(Sci0).with(SOUND, 1, score));
    assert_pitch(sofa.play("wait 3").play("wait 50; expect g1 0"), 500);
    sofa.play("wait 12; expect g1 65535");
}

#[test]
fn an_effect_is_heard_in_each_encoding_and_tells_its_length() {
    let wide: Vec<_> = square_wave().iter().flat_map(|level| [0, level ^ 0x80]).collect();
    let narrow_steps = [0x77, 0x77, 0xFF, 0xFF, 0xFF, 0xFF, 0x77, 0x77].repeat(500);
    let wide_steps = [[0x70; 4], [0xF0; 4], [0xF0; 4], [0x70; 4]].concat().repeat(500);
    for (flags, bytes) in [(0, square_wave()), (4, wide), (1, narrow_steps), (5, wide_steps)] {
        let studio = game_of(Sci11, "", "(set g1 (DoAudio 2 7)) (while 1 (set g2 (DoAudio 6)) (Wait 1))")
            .with(AUDIO_MAP, 65535, [7, 0, 0, 0, 0])
            .with_file("resource.aud", recording(flags, &bytes));
        let mut sofa = Sofa::new(&studio);
        assert_pitch(sofa.play("wait 2").play("wait 50; expect g1 60; expect g2 >= 50; expect g2 < 53"), 500);
        assert_pitch(sofa.play("wait 12; expect g2 65535").play("wait 5"), 0);
    }
}

#[test]
fn speech_is_found_by_its_message_and_a_mouth_follows_it() {
    let lips = [vec![0x8E, 0], words(&[10, 3, 0xFFFF, 0xFFFF])].concat();
    let map = [&[0; 4][..], &[1, 2, 3, 0x81, 0, 0, 0], &words(&[lips.len() as u16]), &[0xFF; 4]].concat();
    let code = "(set g1 (DoAudio 2 9 1 2 3 1)) (DoSync 0 tune 9 1 2 3 1)
        (DoSync 1 tune) (set g2 (send tune syncTime)) (set g3 (send tune syncCue))
        (DoSync 1 tune) (set g4 (send tune syncCue)) (set g5 (ResCheck 146 9 1 2 3 2))";
    let studio = game_of(Sci11, TUNE, code).with(AUDIO_MAP, 9, map);
    let mut sofa =
        Sofa::new(&studio.with_file("resource.aud", [lips, recording(0, &square_wave())].concat()));
    assert_pitch(sofa.play("wait 2").play("wait 50"), 500);
    assert_eq!(sofa.globals(1), [60, 10, 3, -1, 0]);
}
