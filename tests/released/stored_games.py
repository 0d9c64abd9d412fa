"""Gives the data folders that released versions wrote, and what those versions showed of them."""

import json
import tarfile

import msgspec

from tests.released.make_stored import STORED

SHOWN = {
    version: [*map(json.loads, (STORED / f"format-{version}.jsonl").read_bytes().splitlines())]
    for version in (1, 2)
}


def unpack(version, folder):
    with tarfile.open(STORED / f"format-{version}.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(archive.extractfile(member).read())
    return folder


def as_far_as(old, new):
    """Cuts the fields that have been added since out of `new`, so that the two can be compared."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], value) for key, value in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def assert_shows(old, new):
    assert as_far_as(old, json.loads(msgspec.json.encode(new))) == old
