//! How a colour's name is drawn.

use derive_more::Display;

/// The names that are drawn in their colour. The first 21 are the stock colours, by number. No two
/// of those start with the same letter, so a letter can stand for a ball.
#[rustfmt::skip]
pub(super) const PAINTS: [(&str, u32); 60] = [
    ("red", 0xe0413a), ("blue", 0x2f6fd6), ("green", 0x3aa655), ("yellow", 0xf2c230),
    ("purple", 0x8650c4), ("orange", 0xf5862a), ("teal", 0x12807f), ("white", 0xf7f7f2),
    ("magenta", 0xe22bc4), ("lime", 0x9be02f), ("cyan", 0x35d6e8), ("indigo", 0x46309c),
    ("silver", 0xbcc1c7), ("amber", 0xffab0f), ("navy", 0x1b2c75), ("fawn", 0xd9ac7c),
    ("jade", 0x1fae82), ("khaki", 0xb5ab6b), ("violet", 0xb877ea), ("ebony", 0x45413f),
    ("hazel", 0x8a6427), ("pink", 0xf78fbd), ("black", 0x222226), ("brown", 0x80502b),
    ("grey", 0x86898e), ("gray", 0x86898e), ("gold", 0xd6a419), ("turquoise", 0x33cfc0),
    ("aqua", 0x5fe0dc), ("azure", 0x3d9df2), ("sky", 0x8ccdf5), ("beige", 0xe6d8b8),
    ("cream", 0xfbf1cf), ("ivory", 0xfcf9e6), ("tan", 0xc9a274), ("wood", 0xc89b62),
    ("maroon", 0x7d1c26), ("burgundy", 0x7a1737), ("crimson", 0xc4163a), ("scarlet", 0xf02d18),
    ("ruby", 0xb3123f), ("rose", 0xee6f94), ("coral", 0xfa7a5e), ("salmon", 0xf79585),
    ("peach", 0xfcc19c), ("lemon", 0xf8ea4a), ("mustard", 0xcfa52a), ("olive", 0x757a24),
    ("mint", 0x9ce8bf), ("emerald", 0x169e5c), ("lilac", 0xc8a6e0), ("lavender", 0xbdb2ee),
    ("mauve", 0xb584b4), ("plum", 0x7b3572), ("fuchsia", 0xee3aa8), ("bronze", 0xa9742f),
    ("copper", 0xc06a38), ("rust", 0xab4a1e), ("chocolate", 0x5e3820), ("charcoal", 0x3c4147),
];

/// The colour that a ball is drawn in, as sRGB. It displays as `#e0413a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[display("#{:02x}{:02x}{:02x}", _0[0], _0[1], _0[2])]
pub struct Paint([u8; 3]);

impl Paint {
    /// Pale wood, for a ball whose colour has an unknown name.
    pub const PLAIN: Self = Self([0xe8, 0xd5, 0xb5]);

    /// The paint for a common name. Of several words the last known one decides, and `light`,
    /// `pale`, `dark` or `deep` before it shades it.
    pub fn named(name: &str) -> Option<Self> {
        const SHADES: [(&str, u16); 5] =
            [("light", 0xff), ("pale", 0xff), ("sky", 0xff), ("dark", 0), ("deep", 0)];
        let name = name.to_lowercase();
        let shade = SHADES.iter().find(|(shade, _)| name.starts_with(shade) && name != *shade);
        let rest = &name[shade.map_or(0, |(shade, _)| shade.len())..];
        let known = |word| PAINTS.iter().find(|&&(known, _)| known == word);
        let (_, rgb) = rest.rsplit([' ', '-']).find_map(known)?;
        let [_, rgb @ ..] = rgb.to_be_bytes();
        let shaded = |part, towards: u16| ((11 * u16::from(part) + 9 * towards) / 20) as u8;
        Some(Self(rgb.map(|part| shade.map_or(part, |&(_, towards)| shaded(part, towards)))))
    }

    /// Its red, green and blue.
    pub fn rgb(self) -> [u8; 3] {
        self.0
    }

    /// Black or white, whichever is easier to read on it.
    #[must_use]
    pub fn ink(self) -> Self {
        let [r, g, b] = self.0.map(|part| (f32::from(part) / 255.0).powf(2.2));
        // At this luminance, black and white have the same contrast ratio.
        if 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.179 { Self([0; 3]) } else { Self([0xff; 3]) }
    }
}
