//! The stored keys by which two names clash.

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use crate::text::is_invisible;

pub const SEPARATORS: [char; 6] = [' ', '-', '_', '.', '\'', '·'];

/// Keys for refusing names that look alike. Unlike `folded` they keep accents, so José may sit beside Jose.
/// The database holds them, so changing them takes a migration.
///
/// Two names clash when either key is the same.
/// One key cannot serve, since `I` is both a capital `i` and a double of `l`.
#[derive(Clone, Debug)]
pub struct NameKeys {
    /// The same in any case. An account is found by it.
    pub spelling: String,
    /// The same for names that are drawn alike.
    pub looks: String,
}

impl NameKeys {
    pub fn of(name: &str) -> Self {
        let bare: String = plain(name).chars().filter(|c| !SEPARATORS.contains(c)).collect();
        let fold = |text: &str| skeleton(&text.to_lowercase()).collect::<String>();
        Self { spelling: fold(&bare), looks: fold(&skeleton(&bare).collect::<String>()) }
    }

    pub fn clash(&self, other: &Self) -> bool {
        self.spelling == other.spelling || self.looks == other.looks
    }

    pub fn contains(&self, other: &Self) -> bool {
        self.spelling.contains(&other.spelling) || self.looks.contains(&other.looks)
    }
}

/// Puts a name in compatibility form, with straight apostrophes and no invisible characters.
pub fn plain(name: &str) -> String {
    name.nfkc().filter(|&c| !is_invisible(c)).map(|c| if c == '’' { '\'' } else { c }).collect()
}
