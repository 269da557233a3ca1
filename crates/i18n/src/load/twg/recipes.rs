//! Which of TWGbot's lines make each of ours.

/// Marks a part that is our own line, as the pack inherits it.
pub(super) const INHERITED: char = '^';

type Pairs = &'static [(&'static str, &'static str)];

pub(super) struct Recipe {
    pub ours: &'static str,
    /// Said one after another.
    pub parts: &'static [&'static str],
    /// Its name for each variable, and ours.
    pub variables: Pairs,
    /// The line that a city says when no pack has `ours`.
    pub or: Option<&'static str>,
}

const fn make(ours: &'static str, parts: &'static [&'static str], variables: Pairs) -> Recipe {
    Recipe { ours, parts, variables, or: None }
}

impl Recipe {
    const fn or(self, key: &'static str) -> Self {
        Self { or: Some(key), ..self }
    }
}

const LYNCH: Pairs = &[("killed", "victim")];
const TARGET: Pairs = &[("target", "target")];
/// A result names no bystander, so the shooter is the one who dares to look at the body.
const SHOT: Pairs = &[("vigilante", "shooter"), ("target", "target"), ("brave", "shooter")];
const WOLVES: Pairs = &[("wolf", "mafia"), ("wolves", "mafia"), ("count", "count")];
const PACK: Pairs = &[("wolves", "teammates"), ("count", "count")];
const COUNT: Pairs = &[("count", "count")];
const BALLOT: Pairs = &[("votee", "target"), ("voters", "voters"), ("players", "voters"), ("count", "count")];
const HEADS: Pairs = &[("player", "name"), ("number", "number"), ("count", "number"), ("min", "min")];
const HIT: &str = "vigilante.shoot.other.success";
const LOOK: &str = "vigilante.reaction.other";

pub(super) const RECIPES: &[Recipe] = &[
    make("command.see", &["seer.command"], &[]),
    make("command.shoot", &["vigilante.command"], &[]),
    make("command.save", &["witch.command"], &[]),
    make("command.invite", &["invite.command"], &[]),
    make("command.resign", &["resign.command"], &[]),
    make("command.moretime", &["moretime.command"], &[]),
    // Envelopes
    make("role.citizen.notice", &["roles.normal"], &[]).or("role.citizen.about"),
    make("role.mafia.notice.one", &["roles.wolf.one"], PACK).or("role.mafia.about"),
    make("role.mafia.notice.other", &["roles.wolf.other"], PACK).or("role.mafia.about"),
    make("role.seer.notice", &["seer.role"], &[]).or("role.seer.about"),
    make("role.vigilante.notice", &["vigilante.role.l1", "vigilante.role.l2"], &[]).or("role.vigilante.about"),
    make("role.witch.notice", &["witch.role"], &[]).or("role.witch.about"),
    // Choices
    make("ability.kill.pending", &["vote.night.vote"], &[("votee", "targets")]),
    make("ability.kill.abstaining", &["vote.night.abstain"], &[]),
    make("ability.see.pending", &["seer.target.confirm"], &[("target", "targets")]),
    make("refusal.teammate", &["vote.night.samerole"], &[]),
    make("refusal.target_dead", &["vote.night.dead"], &[("votee", "target")]),
    make("ui.command.no_such_name", &["vote.noplayer"], &[("votee", "typed")]),
    // Results
    make("result.lynch.no_victim", &["day.exit.abstain"], &[]),
    make("result.lynch.text", &["day.exit.lynch"], LYNCH),
    make("result.lynch.team_mafia", &["day.exit.lynch", "day.exit.suspense", "day.exit.result.wolf"], LYNCH),
    make("result.lynch.team_town", &["day.exit.lynch", "day.exit.suspense", "day.exit.result.normal"], LYNCH),
    make("result.night.text.one", &["night.exit.body"], &[("killed", "victims")]),
    make("result.night.no_victims", &["night.exit.nobody"], &[]),
    make("result.vision.role_mafia", &["seer.reveal.wolf"], TARGET).or("result.vision.text"),
    make("result.vision.role_citizen", &["seer.reveal.normal"], TARGET).or("result.vision.text"),
    // Its Seer only gets a hint, where ours learns the role.
    make("result.vision.role_vigilante", &["seer.reveal.vigilante", "^result.vision.text"], TARGET)
        .or("result.vision.text"),
    make("result.shot.no_role", &["vigilante.shoot.other.fail"], SHOT),
    make("result.shot.role_mafia", &[HIT, LOOK, "vigilante.reveal.wolf.l1", "vigilante.reveal.wolf.l2"], SHOT)
        .or("result.shot.text"),
    make("result.shot.role_seer", &[HIT, LOOK, "vigilante.reveal.seer.l1", "vigilante.reveal.seer.l2"], SHOT)
        .or("result.shot.text"),
    make("result.shot.role_citizen", &[HIT, LOOK, "vigilante.reveal.normal.l1", "vigilante.reveal.normal.l2"], SHOT)
        .or("result.shot.text"),
    make("result.rescue.text", &["witch.channelsuccess"], &[("saved", "seat")]),
    make("result.rescuer.text", &["witch.privatesuccess"], &[("witch", "witch")]),
    make("result.departure.text", &["resign.announce"], &[("player", "seat")]),
    make("result.victory.team_town.named.one", &["victory.human.one"], WOLVES).or("result.victory.team_town"),
    make("result.victory.team_town.named.other", &["victory.human.other"], WOLVES).or("result.victory.team_town"),
    make("result.victory.team_mafia.named.one", &["victory.wolfreveal.one", "victory.wolf"], WOLVES)
        .or("result.victory.team_mafia"),
    make("result.victory.team_mafia.named.other", &["victory.wolfreveal.other", "victory.wolves.all"], WOLVES)
        .or("result.victory.team_mafia"),
    // The narrator's lines in the chat
    make("notice.joined", &["start.joined"], HEADS),
    make("notice.left", &["resign.unjoined"], HEADS),
    make("notice.started", &["start.starting"], &[("players", "players")]),
    make("notice.day_opens", &["day.enter.solicit.nokill"], &[("day", "day"), ("secs", "secs")]),
    make("notice.day_mourns", &["day.enter.solicit.kill"], &[("day", "day"), ("secs", "secs"), ("killed", "killed")]),
    make("notice.night_opens", &["night.enter"], &[("night", "night"), ("secs", "secs")]),
    make("notice.more_time.one", &["moretime.confirm.one"], COUNT),
    make("notice.more_time.other", &["moretime.confirm.other"], COUNT),
    make("notice.voted", &["vote.day.vote"], &[("voter", "voter"), ("votee", "target")]),
    make("notice.abstained", &["vote.day.abstain"], &[("voter", "voter")]),
    make("notice.ballot.one", &["votes.message.one"], BALLOT),
    make("notice.ballot.other", &["votes.message.other"], BALLOT),
    make("notice.abstainers.one", &["votes.abstain.one"], BALLOT),
    make("notice.abstainers.other", &["votes.abstain.other"], BALLOT),
];

/// Its lines that make none of ours, each with what a city says at the same moment.
pub(super) const NEAREST: Pairs = &[
    ("day.almostready.everybody", "ui.game.warning.dusk"),
    ("day.almostready.yet", "ui.game.warning.dusk"),
    ("day.exit.novotes", "result.lynch.no_victim"),
    ("lang.inactive", "problem.no_such_pack"),
    ("lang.notfound", "problem.no_such_pack"),
    ("lang.packs.current", "problem.already_started"),
    ("night.solicit", "ability.kill.question"),
    ("seer.awake", "refusal.only_by_night"),
    ("seer.solicit", "ability.see.question"),
    ("seer.target.dead", "refusal.target_dead"),
    ("seer.target.self", "refusal.not_yourself"),
    ("start.rolesoon", "notice.started"),
    ("start.shutdown", "problem.closing"),
    ("vote.day.changed", "notice.voted"),
    ("vote.day.dead", "refusal.target_dead"),
    ("vote.night.self", "refusal.not_yourself"),
    ("witch.peaceful", "refusal.nobody_to_save"),
    ("witch.tensecs", "ui.game.warning.window"),
    ("witch.toolate", "refusal.you_are_the_victim"),
];
