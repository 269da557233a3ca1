//! Who made the typefaces and the pictures, and under which licences.

use leptos::prelude::*;

use super::parts::{Frame, masthead, with_visit};
use crate::text::t;

struct Work {
    name: &'static str,
    home: &'static str,
    used_for: &'static str,
    authors: &'static str,
    licence: &'static str,
    terms: &'static str,
}

const WORKS: [Work; 5] = [
    Work {
        name: "Game-icons.net",
        home: "https://game-icons.net",
        used_for: "ui.credits.pictograms",
        // The package does not say who drew which, so all of the collection's authors are named.
        authors: "Lorc, Delapouite, John Colburn, Felbrigg, John Redman, Carl Olsen, Sbed, PriorBlue, Willdabeast, \
                  Viscious Speed, Lord Berandas, Irongamer, HeavenlyDog, Lucas, Faithtoken, Skoll, Andy Meneely, \
                  Cathelineau, Kier Heyl, Aussiesim, Sparker, Zeromancer, Rihlsul, Quoting, Guard13007, DarkZaitzev, \
                  SpencerDub, GeneralAce135, Zajkonur, Catsu, Starseeker, Pepijn Poolman, Pierre Leducq, \
                  Caro Asercion, SeregaCthtuf",
        licence: "CC BY 3.0",
        terms: "https://creativecommons.org/licenses/by/3.0/",
    },
    Work {
        name: "Open Peeps",
        home: "https://www.openpeeps.com",
        used_for: "ui.credits.faces",
        authors: "Pablo Stanley",
        licence: "CC0 1.0",
        terms: "https://creativecommons.org/publicdomain/zero/1.0/",
    },
    Work {
        name: "Fraunces",
        home: "https://github.com/undercasetype/Fraunces",
        used_for: "ui.credits.serif",
        authors: "The Fraunces Project Authors",
        licence: "SIL Open Font License 1.1",
        terms: "/licences/fraunces.txt",
    },
    Work {
        name: "Inter",
        home: "https://github.com/rsms/inter",
        used_for: "ui.credits.sans",
        authors: "The Inter Project Authors",
        licence: "SIL Open Font License 1.1",
        terms: "/licences/inter.txt",
    },
    Work {
        name: "Lucide",
        home: "https://lucide.dev",
        used_for: "ui.credits.icons",
        authors: "Lucide Contributors, Cole Bemis",
        licence: "ISC License",
        terms: "https://lucide.dev/license",
    },
];

#[component]
pub fn CreditsPage() -> impl IntoView {
    let credit = |work: Work| {
        view! {
            <li class="card stack">
                <h2><a href=work.home rel="external noreferrer">{work.name}</a></h2>
                <p>{t(work.used_for)}</p>
                <p class="muted grow">{work.authors}</p>
                <a class="button" href=work.terms rel="external noreferrer">{work.licence}</a>
            </li>
        }
    };
    with_visit(move |visit| {
        view! {
            <Frame visit title=t("ui.credits.title") class="credits">
                {masthead("ui.credits.title", "ui.credits.lede", &[])}
                <ul class="tiles">{WORKS.map(credit)}</ul>
            </Frame>
        }
        .into_any()
    })
}
