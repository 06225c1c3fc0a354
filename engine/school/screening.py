"""Removes disclosures and contact details from reports that version 0.1.0 wrote."""

from msgspec.structs import replace

from engine.school.documents import Report


def screen_report(report: Report) -> Report:
    """Omits each sensitive correction, with no marker: the teacher is not told."""
    from engine.safety.screening import find_sensitive_texts

    sensitive = find_sensitive_texts(
        correction.text for lesson in report.lessons for correction in lesson.corrections
    )
    lessons = [
        replace(lesson, corrections=[c for c in lesson.corrections if c.text not in sensitive])
        for lesson in report.lessons
    ]
    return replace(report, lessons=lessons)
