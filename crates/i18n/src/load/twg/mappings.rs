//! Which of TWGbot's lines make each of ours.

/// Marks a part that is our own line, as the pack inherits it.
pub(super) const INHERITED: char = '^';

type Pairs = &'static [(&'static str, &'static str)];

pub(super) struct Mapping {
    pub ours: &'static str,
    /// TWGbot's keys. Their lines are joined in this order.
    pub parts: &'static [&'static str],
    /// TWGbot's name for each variable, and ours.
    pub variables: Pairs,
    /// The line that a city says when no pack has `ours`.
    pub or: Option<&'static str>,
}

const fn map(ours: &'static str, parts: &'static [&'static str], variables: Pairs) -> Mapping {
    Mapping { ours, parts, variables, or: None }
}

impl Mapping {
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

pub(super) const MAPPINGS: &[Mapping] = &[
    map("command.see", &["seer.command"], &[]),
    map("command.shoot", &["vigilante.command"], &[]),
    map("command.save", &["witch.command"], &[]),
    map("command.invite", &["invite.command"], &[]),
    map("command.resign", &["resign.command"], &[]),
    map("command.moretime", &["moretime.command"], &[]),
    // Envelopes
    map("role.citizen.notice", &["roles.normal"], &[]).or("role.citizen.about"),
    map("role.mafia.notice.one", &["roles.wolf.one"], PACK).or("role.mafia.about"),
    map("role.mafia.notice.other", &["roles.wolf.other"], PACK).or("role.mafia.about"),
    map("role.seer.notice", &["seer.role"], &[]).or("role.seer.about"),
    map("role.vigilante.notice", &["vigilante.role.l1", "vigilante.role.l2"], &[]).or("role.vigilante.about"),
    map("role.witch.notice", &["witch.role"], &[]).or("role.witch.about"),
    // Choices
    map("ability.kill.pending", &["vote.night.vote"], &[("votee", "targets")]),
    map("ability.kill.abstaining", &["vote.night.abstain"], &[]),
    map("ability.see.pending", &["seer.target.confirm"], &[("target", "targets")]),
    map("refusal.teammate", &["vote.night.samerole"], &[]),
    map("refusal.target_dead", &["vote.night.dead"], &[("votee", "target")]),
    map("ui.command.no_such_name", &["vote.noplayer"], &[("votee", "typed")]),
    // Results
    map("result.lynch.no_victim", &["day.exit.abstain"], &[]),
    map("result.lynch.text", &["day.exit.lynch"], LYNCH),
    map("result.lynch.team_mafia", &["day.exit.lynch", "day.exit.suspense", "day.exit.result.wolf"], LYNCH),
    map("result.lynch.team_town", &["day.exit.lynch", "day.exit.suspense", "day.exit.result.normal"], LYNCH),
    map("result.night.text.one", &["night.exit.body"], &[("killed", "victims")]),
    map("result.night.no_victims", &["night.exit.nobody"], &[]),
    map("result.vision.role_mafia", &["seer.reveal.wolf"], TARGET).or("result.vision.text"),
    map("result.vision.role_citizen", &["seer.reveal.normal"], TARGET).or("result.vision.text"),
    // TWGbot's Seer only gets a hint, where ours learns the role.
    map("result.vision.role_vigilante", &["seer.reveal.vigilante", "^result.vision.text"], TARGET)
        .or("result.vision.text"),
    map("result.shot.no_role", &["vigilante.shoot.other.fail"], SHOT),
    map("result.shot.role_mafia", &[HIT, LOOK, "vigilante.reveal.wolf.l1", "vigilante.reveal.wolf.l2"], SHOT)
        .or("result.shot.text"),
    map("result.shot.role_seer", &[HIT, LOOK, "vigilante.reveal.seer.l1", "vigilante.reveal.seer.l2"], SHOT)
        .or("result.shot.text"),
    map("result.shot.role_citizen", &[HIT, LOOK, "vigilante.reveal.normal.l1", "vigilante.reveal.normal.l2"], SHOT)
        .or("result.shot.text"),
    map("result.rescue.text", &["witch.channelsuccess"], &[("saved", "seat")]),
    map("result.rescuer.text", &["witch.privatesuccess"], &[("witch", "witch")]),
    map("result.departure.text", &["resign.announce"], &[("player", "seat")]),
    map("result.victory.team_town.named.one", &["victory.human.one"], WOLVES).or("result.victory.team_town"),
    map("result.victory.team_town.named.other", &["victory.human.other"], WOLVES).or("result.victory.team_town"),
    map("result.victory.team_mafia.named.one", &["victory.wolfreveal.one", "victory.wolf"], WOLVES)
        .or("result.victory.team_mafia"),
    map("result.victory.team_mafia.named.other", &["victory.wolfreveal.other", "victory.wolves.all"], WOLVES)
        .or("result.victory.team_mafia"),
    // The narrator's lines in the chat
    map("notice.joined", &["start.joined"], HEADS),
    map("notice.left", &["resign.unjoined"], HEADS),
    map("notice.started", &["start.starting"], &[("players", "players")]),
    map("notice.day_opens", &["day.enter.solicit.nokill"], &[("day", "day"), ("secs", "secs")]),
    map("notice.day_mourns", &["day.enter.solicit.kill"], &[("day", "day"), ("secs", "secs"), ("killed", "killed")]),
    map("notice.night_opens", &["night.enter"], &[("night", "night"), ("secs", "secs")]),
    map("notice.more_time.one", &["moretime.confirm.one"], COUNT),
    map("notice.more_time.other", &["moretime.confirm.other"], COUNT),
    map("notice.voted", &["vote.day.vote"], &[("voter", "voter"), ("votee", "target")]),
    map("notice.abstained", &["vote.day.abstain"], &[("voter", "voter")]),
    map("notice.ballot.one", &["votes.message.one"], BALLOT),
    map("notice.ballot.other", &["votes.message.other"], BALLOT),
    map("notice.abstainers.one", &["votes.abstain.one"], BALLOT),
    map("notice.abstainers.other", &["votes.abstain.other"], BALLOT),
];

/// TWGbot's lines that make none of ours, each with what a city says at the same moment.
pub(super) const SUBSTITUTES: Pairs = &[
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
