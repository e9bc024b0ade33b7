//! The glyphs of code pages 437 and 866 that `font8x8` lacks.

use super::rect::CELL_HEIGHT;

/// A byte a row, top row first, with bit 7 leftmost.
pub type GlyphRows = [u8; CELL_HEIGHT];

/// A glyph drawn for this project.
pub fn drawn(character: char) -> Option<GlyphRows> {
    let rows: u64 = match character {
        '☺' => 0x3C_42_A5_81_A5_99_42_3C,
        '☻' => 0x3C_7E_DB_FF_DB_E7_7E_3C,
        '♥' => 0x66_FF_FF_FF_7E_3C_18_00,
        '♦' => 0x18_3C_7E_FF_7E_3C_18_00,
        '♣' => 0x18_3C_18_DB_FF_DB_18_3C,
        '♠' => 0x18_3C_7E_FF_FF_5A_18_3C,
        '•' => 0x00_00_18_3C_3C_18_00_00,
        '◘' => 0xFF_FF_E7_C3_C3_E7_FF_FF,
        '○' => 0x00_3C_42_42_42_42_3C_00,
        '◙' => 0xFF_C3_BD_BD_BD_BD_C3_FF,
        '♂' => 0x0F_03_7D_C8_CC_CC_78_00,
        '♀' => 0x3C_66_66_3C_18_7E_18_00,
        '♪' => 0x18_1C_1E_1A_18_78_F0_60,
        '♫' => 0x3E_22_3E_22_22_66_EE_CC,
        '☼' => 0x10_54_38_EE_38_54_10_00,
        '►' => 0xC0_F0_FC_FF_FC_F0_C0_00,
        '◄' => 0x03_0F_3F_FF_3F_0F_03_00,
        '↕' => 0x18_3C_7E_18_7E_3C_18_00,
        '‼' => 0x6C_6C_6C_6C_6C_00_6C_00,
        '▬' => 0x00_00_00_00_FE_FE_FE_00,
        '↨' => 0x18_3C_7E_18_7E_3C_18_7E,
        '↑' => 0x18_3C_7E_DB_18_18_18_00,
        '↓' => 0x18_18_18_DB_7E_3C_18_00,
        '→' => 0x10_18_0C_FE_0C_18_10_00,
        '←' => 0x10_30_60_FE_60_30_10_00,
        '∟' => 0x00_C0_C0_C0_C0_FE_00_00,
        '↔' => 0x00_24_66_FF_66_24_00_00,
        '▲' => 0x18_18_3C_3C_7E_7E_FF_00,
        '▼' => 0xFF_7E_7E_3C_3C_18_18_00,
        '⌂' => 0x10_38_6C_C6_C6_C6_FE_00,
        '∞' => 0x00_00_66_DB_DB_66_00_00,
        '∩' => 0x00_38_6C_C6_C6_C6_C6_00,
        '≡' => 0x00_FE_00_FE_00_FE_00_00,
        '⌠' => 0x06_0D_18_18_18_18_18_18,
        '⌡' => 0x18_18_18_18_18_18_B0_60,
        '≈' => 0x00_72_9C_00_72_9C_00_00,
        '∙' => 0x00_00_00_18_18_00_00_00,
        '√' => 0x0F_0C_0C_CC_6C_3C_18_00,
        'ⁿ' => 0xB8_CC_CC_CC_00_00_00_00,
        '■' => 0x00_7C_7C_7C_7C_7C_00_00,
        'Б' => 0xFE_60_60_7C_66_66_FC_00,
        'Д' => 0x3C_6C_6C_6C_6C_FE_C6_00,
        'Ж' => 0xD6_D6_7C_38_7C_D6_D6_00,
        'З' => 0x78_CC_0C_38_0C_CC_78_00,
        'И' => 0xC6_CE_DE_F6_E6_C6_C6_00,
        'Й' => 0x38_C6_CE_DE_F6_E6_C6_00,
        'Л' => 0x1E_36_66_66_66_66_C6_00,
        'У' => 0xCC_CC_CC_7C_0C_CC_78_00,
        'Ц' => 0xCC_CC_CC_CC_CC_CC_FE_06,
        'Ч' => 0xCC_CC_CC_7C_0C_0C_0C_00,
        'Ш' => 0xD6_D6_D6_D6_D6_D6_FE_00,
        'Щ' => 0xD6_D6_D6_D6_D6_D6_FF_03,
        'Ъ' => 0xF0_B0_30_3C_36_36_3C_00,
        'Ы' => 0xC6_C6_C6_F6_DE_DE_F6_00,
        'Ь' => 0xF0_60_60_7C_66_66_FC_00,
        'Э' => 0x78_CC_06_3E_06_CC_78_00,
        'Ю' => 0xCE_DB_DB_FB_DB_DB_CE_00,
        'Я' => 0x7E_CC_CC_7C_6C_CC_CE_00,
        'б' => 0x3C_60_C0_F8_CC_CC_78_00,
        'в' => 0x00_00_F8_CC_F8_CC_F8_00,
        'г' => 0x00_00_FC_C0_C0_C0_C0_00,
        'д' => 0x00_00_3C_6C_6C_6C_FE_C6,
        'ж' => 0x00_00_D6_7C_38_7C_D6_00,
        'з' => 0x00_00_78_CC_18_CC_78_00,
        'и' => 0x00_00_CC_DC_FC_EC_CC_00,
        'й' => 0x78_00_CC_DC_FC_EC_CC_00,
        'к' => 0x00_00_CC_D8_F0_D8_CC_00,
        'л' => 0x00_00_3C_6C_6C_6C_CC_00,
        'м' => 0x00_00_C6_EE_FE_D6_C6_00,
        'н' => 0x00_00_CC_CC_FC_CC_CC_00,
        'п' => 0x00_00_FC_CC_CC_CC_CC_00,
        'т' => 0x00_00_FC_30_30_30_30_00,
        'ф' => 0x00_10_7C_D6_D6_7C_10_10,
        'ц' => 0x00_00_CC_CC_CC_CC_FE_06,
        'ч' => 0x00_00_CC_CC_7C_0C_0C_00,
        'ш' => 0x00_00_D6_D6_D6_D6_FE_00,
        'щ' => 0x00_00_D6_D6_D6_D6_FF_03,
        'ъ' => 0x00_00_F0_30_3C_36_3C_00,
        'ы' => 0x00_00_C6_C6_F6_DE_F6_00,
        'ь' => 0x00_00_C0_C0_F8_CC_F8_00,
        'э' => 0x00_00_F8_0C_7C_0C_F8_00,
        'ю' => 0x00_00_CE_DB_FB_DB_CE_00,
        'я' => 0x00_00_7C_CC_7C_6C_CC_00,
        'Є' => 0x3C_66_C0_F8_C0_66_3C_00,
        'є' => 0x00_00_7C_C0_F8_C0_7C_00,
        'Ў' => 0x48_30_CC_CC_7C_0C_F8_00,
        'ў' => 0x48_30_CC_CC_CC_7C_0C_F8,
        '№' => 0x90_D2_D5_B2_B0_97_90_00,
        _ => return None,
    };
    Some(rows.to_be_bytes())
}

/// The Latin or Greek letter that a Cyrillic one looks like, or the character itself.
pub fn lookalike(character: char) -> char {
    const CYRILLIC: &str = "АВЕКМНОРСТХГПФЁЇаеорсухёї";
    const LOOKALIKES: &str = "ABEKMHOPCTXΓΠΦËÏaeopcyxëï";
    for (cyrillic, other) in CYRILLIC.chars().zip(LOOKALIKES.chars()) {
        if cyrillic == character {
            return other;
        }
    }
    character
}
