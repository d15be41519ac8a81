"""What the level menus share to show a train's records, on this version and on older ones."""

from monorail.i18n import _, ngettext
from monorail.profile.level_summary import LevelSummary
from monorail.profile.progress import TrainRecord
from monorail.rules.units import seconds
from monorail.view.hud.time_format import format_target_time, format_time

# A level whose identity is not known is loaded once the cursor has been still for this long.
REST_TICKS = 12
NOT_KNOWN_YET = "…"
TICKS_PER_VERSION = seconds(3)


def describe_older_record(record: TrainRecord | None, identity: str | None, clock: int) -> str:
    """Empty if there is none. Several take turns, the latest first."""
    older = record.on_other_versions(identity) if record and identity else []
    if not older:
        return ""
    index = clock // TICKS_PER_VERSION % len(older)
    time, score = format_time(older[index].ticks), older[index].score
    points = ngettext("{count} point", "{count} points", score).format(count=score)
    if len(older) == 1:
        return _("Older version: {time}, {points}").format(time=time, points=points)
    return _("Older version {number} of {total}: {time}, {points}").format(
        number=index + 1, total=len(older), time=time, points=points
    )


def describe_medal_times(summary: LevelSummary) -> tuple[str, str]:
    """A label and its value."""
    par = format_target_time(summary.par) if summary.par else "—"
    if summary.ace:
        return _("Par, ace"), f"{par}, {format_target_time(summary.ace)}"
    return _("Par"), format_time(summary.par) if summary.par else par
