//! Every key of TWGbot's that is not also ours, grouped by the variables that it supplies.

pub(super) const KEYS: &[(&str, &str)] = &[
    (
        "batsignal.command changelog.command invite.command moretime.command resign.command seer.command
         vigilante.command witch.command
         day.exit.abstain day.exit.novotes day.exit.result.normal day.exit.result.wolf general.deopped general.noops
         general.ready invite.noops lang.advertise lang.packs lang.packs.all night.exit.nobody roles.normal seer.awake
         seer.role seer.target.self start.enoughplayers start.error start.rolesoon start.skipmessage vigilante.over
         vigilante.role.l1 vigilante.role.l2 vote.night.abstain vote.night.samerole vote.night.self witch.awake
         witch.comingforyou witch.peaceful witch.role witch.toolate witch.wolfvoteover",
        "",
    ),
    ("day.almostready.everybody invite.ratelimit", "secs"),
    ("day.almostready.yet", "secs absentees"),
    ("day.enter.solicit.kill", "day secs killed"),
    ("day.enter.solicit.nokill", "day secs"),
    ("day.exit.lynch day.exit.suspense night.exit.body", "killed"),
    ("general.plzhold start.start", "nick"),
    ("general.rename", "oldnick nick"),
    (
        "invite.blacklisted invite.confirm invite.nouser invite.spam seer.killed seer.reveal.dead seer.reveal.normal
         seer.reveal.vigilante seer.reveal.wolf seer.target.change seer.target.confirm seer.target.dead
         seer.target.nosuch witch.unambiguous",
        "target",
    ),
    ("lang.inactive lang.notfound lang.packs.current", "lang"),
    ("moretime.confirm witch.choose.instruct witch.choosedanger.instruct", "count"),
    ("moretime.toohigh", "limit"),
    ("night.enter", "night secs"),
    ("night.solicit", "night count"),
    ("resign.announce witch.ambiguous.success witch.nottarget", "player"),
    ("resign.unjoined", "player count min"),
    ("roles.wolf victory.human victory.wolves victory.wolves.all", "wolves count"),
    ("seer.solicit witch.prepare witch.tensecs", "night"),
    ("start.almostready", "secs number min"),
    ("start.forcejoined start.joined", "player number min"),
    ("start.registration", "limit players"),
    ("start.shutdown", "reason"),
    ("start.starting", "players"),
    ("victory.wolf victory.wolfreveal", "wolf count"),
    (
        "vigilante.reaction.other vigilante.reaction.self vigilante.reveal.normal.l2 vigilante.reveal.seer.l1
         vigilante.reveal.seer.l2 vigilante.reveal.self vigilante.reveal.wolf.l1 vigilante.reveal.wolf.l2
         vigilante.shoot.other.fail vigilante.shoot.other.success vigilante.shoot.self.fail
         vigilante.shoot.self.success",
        "vigilante target",
    ),
    ("vigilante.reveal.normal.l1", "vigilante target brave"),
    ("vote.day.abstain", "voter"),
    ("vote.day.changed", "voter origvotee votee"),
    ("vote.day.dead vote.day.vote", "voter votee"),
    ("vote.night.changed vote.night.dead vote.night.vote vote.noplayer", "votee"),
    ("votes.abstain", "players count"),
    ("votes.message", "votee voters count"),
    ("witch.ambiguous.fail witch.ambiguous.failhard", "save target"),
    ("witch.channelsuccess", "saved"),
    ("witch.choose witch.choosedanger", "target count"),
    ("witch.privatesuccess", "witch"),
];
