"""All that the steps of reading one level share."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from monorail.tiled import limits
from monorail.tiled.limits import Tally
from monorail.tiled.problems import ProblemReport
from monorail.tiled.read.documents import Documents
from monorail.tiled.read.files import Files
from monorail.tiled.read.images import Images
from monorail.tiled.read.project import Project, Properties

# pytmx rejects a property that shares its name with an attribute, such as `name` or `width`.
PROPERTY_PREFIX = "property:"


class Sources:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.report = ProblemReport()
        self.tally = Tally()
        self.files = Files(self.tally)
        self.documents = Documents(self.files, self.tally)
        self.images = Images(self.files, self.tally, self.report)
        self.project = Project()

    def properties_of(self, owner: Element) -> Properties:
        count = sum(map(len, owner.findall("properties")))
        if not count:
            return {}
        self.tally.add(limits.PROPERTIES, count)
        return self.project.properties_of(owner)

    def inherit(self, *ranks: Properties) -> Properties:
        """Later ranks outrank earlier ones. Only what is handed down is counted afresh."""
        if not any(ranks):
            return {}
        self.tally.add(limits.PROPERTIES, sum(map(len, ranks[:-1])))
        return {name: value for rank in ranks for name, value in rank.items()}


def attach(properties: Properties, owner: Element) -> None:
    """Write properties into the normalised tree."""
    if properties:
        holder = SubElement(owner, "properties")
        for name, value in properties.items():
            SubElement(holder, "property", name=PROPERTY_PREFIX + name, value=value)
