//! Cues for a server under test. They come on standard input, so that no route exists for them.

use std::time::Duration;

use alibi_protocol::{Millis, RoleId};
use alibi_server::Services;
use tokio::io::{AsyncBufReadExt, BufReader, stdin};

/// 1 March 2027, 09:00 UTC.
pub const START: Millis = 1_803_891_600_000;

/// Answers each line with `ok`, once it has taken effect, or with `error:` and the cause.
pub async fn take_cues(services: Services) {
    let mut lines = BufReader::new(stdin()).lines();
    while let Ok(Some(line)) = lines.next_line().await {
        match take(&services, &line.split_whitespace().collect::<Vec<_>>()).await {
            Ok(()) => println!("ok"),
            Err(cause) => println!("error: {cause}"),
        }
    }
}

async fn take(services: &Services, words: &[&str]) -> Result<(), String> {
    match words {
        ["advance", span] => services.advance(duration(span).ok_or(format!("{span} is not a time such as 61s"))?).await,
        ["stack", pairs @ ..] => {
            let (mut roles, mut seed) = (Vec::new(), None);
            for pair in pairs {
                match pair.split_once('=').ok_or(format!("{pair} is not name=role"))? {
                    ("seed", number) => seed = Some(number.parse().map_err(|_| format!("{number} is not a seed"))?),
                    // It may be a lobby's own role, so only the start can refuse one that does not exist.
                    (name, id) => {
                        let is_word = id.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
                        let role = RoleId::parse(id).filter(|_| is_word).ok_or(format!("{id} is not a role's id"))?;
                        roles.push((name.to_owned(), role));
                    }
                }
            }
            services.cities.fix_next_deal(roles, seed);
        }
        _ => return Err("the cues are `advance 61s` and `stack name=role... [seed=7]`".to_owned()),
    }
    Ok(())
}

fn duration(text: &str) -> Option<Duration> {
    let (count, unit) = text.split_at(text.find(char::is_alphabetic)?);
    let units = [("ms", 1), ("s", 1_000), ("m", 60_000), ("h", 3_600_000), ("d", 86_400_000)];
    let (_, millis) = units.into_iter().find(|(name, _)| *name == unit)?;
    Some(Duration::from_millis(millis) * count.parse().ok()?)
}
