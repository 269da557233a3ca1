//! A resident's face: one option for each of its parts.

use std::{fmt, ops::Range};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// The drawings of all faces. Browsers keep it for good, so its number rises when a drawing changes.
pub const FACE_SHEET: &str = "/faces/1.svg";

const DIGITS: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// These follow the order of the drawings in `build/faces.rs`.
const DYED_HAIR: Range<u8> = 0..10;
const SHORT_HAIR: Range<u8> = 5..27;
const DYED_BEARDS: Range<u8> = 15..17;
/// The rest are religious dress or costume, which only their wearer should choose.
const GIVEN_HAIR: u8 = 45;
const GIVEN_GLASSES: u8 = 5;
const GIVEN_BEARDS: u8 = 13;
const GIVEN_LOOKS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FacePart {
    Hair,
    /// The colour of the hair.
    Dye,
    Skin,
    /// The expression of a calm face.
    Look,
    /// Option 0 is none.
    Beard,
    /// Option 0 is none.
    Glasses,
    Clothes,
}

impl FacePart {
    pub const ALL: [Self; 7] =
        [Self::Hair, Self::Dye, Self::Skin, Self::Look, Self::Beard, Self::Glasses, Self::Clothes];

    /// Faces are stored, so a part may gain options only at its end.
    pub const fn options(self) -> u8 {
        match self {
            Self::Hair => 48,
            Self::Dye | Self::Clothes => 8,
            Self::Skin => 6,
            Self::Look => 12,
            Self::Beard => 17,
            Self::Glasses => 9,
        }
    }
}

/// It is written as one digit or letter for each part, such as `k302005`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Face([u8; 7]);

impl Face {
    /// The face of somebody who has chosen none.
    pub fn of(name: &str) -> Self {
        Self::suggested(name, 0)
    }

    /// One of an endless row of faces that follow from a name.
    pub fn suggested(name: &str, number: u32) -> Self {
        // FNV-1a and a mixer, since the server and the browser must agree in every release.
        let bytes = name.bytes().chain(number.to_le_bytes());
        let mut state = bytes.fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        let mut below = |count: u8| {
            state = (state ^ (state >> 15)).wrapping_mul(0x85eb_ca6b).wrapping_add(0x9e37_79b9);
            ((state >> 16) % u32::from(count)) as u8
        };
        let hair = below(GIVEN_HAIR);
        let beard = if SHORT_HAIR.contains(&hair) && below(4) == 0 { 1 + below(GIVEN_BEARDS) } else { 0 };
        let glasses = if below(4) == 0 { 1 + below(GIVEN_GLASSES) } else { 0 };
        let [dye, skin, clothes] = [FacePart::Dye, FacePart::Skin, FacePart::Clothes].map(|part| below(part.options()));
        Self([hair, dye, skin, below(GIVEN_LOOKS), beard, glasses, clothes])
    }

    /// The first of a name's faces whose hair none of the `others` has. In a crowd, skin or clothes set it apart.
    pub fn unlike(name: &str, others: &[Self]) -> Self {
        let first_apart = |parts: &[FacePart]| {
            let alike = |one: Self, other: Self| parts.iter().all(|&part| one.get(part) == other.get(part));
            let mut faces = (0..64).map(|number| Self::suggested(name, number));
            faces.find(|&face| others.iter().all(|&other| !alike(face, other)))
        };
        let parts = [FacePart::Hair, FacePart::Skin, FacePart::Clothes];
        (1..=parts.len()).find_map(|count| first_apart(&parts[..count])).unwrap_or_else(|| Self::of(name))
    }

    pub fn parse(code: &str) -> Option<Self> {
        let mut face = <[u8; 7]>::try_from(code.as_bytes()).ok()?;
        for (digit, part) in face.iter_mut().zip(FacePart::ALL) {
            *digit = (0..part.options()).find(|&option| DIGITS[usize::from(option)] == *digit)?;
        }
        Some(Self(face))
    }

    pub fn get(self, part: FacePart) -> u8 {
        self.0[part as usize]
    }

    #[must_use]
    pub fn with(mut self, part: FacePart, option: u8) -> Self {
        self.0[part as usize] = option % part.options();
        self
    }

    /// Whether [`FacePart::Dye`] shows. Most hair is drawn in black ink.
    pub fn is_dyed(self) -> bool {
        DYED_HAIR.contains(&self.get(FacePart::Hair)) || DYED_BEARDS.contains(&self.get(FacePart::Beard))
    }
}

impl fmt::Display for Face {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&option| fmt::Write::write_char(out, DIGITS[usize::from(option)].into()))
    }
}

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Face {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("no such face"))
    }
}
