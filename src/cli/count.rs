//! Counts as people type them: `1000`, `1,000`, `1.000`, `1_000`, `1 000` or `1k`.

pub fn up_to(most: u64) -> impl Fn(&str) -> Result<u64, String> + Clone + Send + Sync + 'static {
    move |typed| {
        let count = read(&typed.trim().to_lowercase()).filter(|count| (1..=most).contains(count));
        count.ok_or_else(|| format!("expected a whole number from 1 to {most}"))
    }
}

fn read(typed: &str) -> Option<u64> {
    for (suffix, unit) in [('k', 1_000), ('m', 1_000_000)] {
        if let Some(digits) = typed.strip_suffix(suffix) {
            return digits.parse::<u64>().ok()?.checked_mul(unit);
        }
    }
    let groups: Vec<_> = typed.split([',', '.', '_', '\'', ' ', '\u{a0}', '\u{202f}']).collect();
    // 1,5 and 0.500 are fractions.
    let whole = groups.len() == 1 || !typed.starts_with('0') && groups[1..].iter().all(|group| group.len() == 3);
    groups.concat().parse().ok().filter(|_| whole && !groups[0].is_empty())
}
