import pytest

from conformance.errors import UsageError
from conformance.launch.masks import chosen_ids
from conformance.launch.planning import platform_variables
from conformance.matrix import Platform

PLATFORM = Platform(
    name="Acme", device="cuda", visible_devices="PLAIN", mask_variables=["STRONG", "PLAIN", "WEAK"]
)


@pytest.mark.parametrize(
    ("environment", "devices", "mask"),
    [
        ({}, None, None),
        ({}, [3, 1], "1,3"),
        ({"PLAIN": "4,5,6"}, [6, 4], "4,6"),
        ({"PLAIN": "4, 5"}, None, "4,5"),
        ({"PLAIN": "GPU-a,GPU-b"}, [1], "GPU-b"),
        ({"STRONG": "2,3", "PLAIN": "0,1"}, None, "2,3"),
        ({"STRONG": "2,3", "PLAIN": "0,1"}, [3], "3"),
        ({"WEAK": "2,3"}, None, "2,3"),
        ({"PLAIN": "all"}, [0, 1], "0,1"),
        ({"STRONG": "", "PLAIN": "0"}, None, ""),
    ],
)
def test_the_run_gets_one_mask_inside_the_callers(monkeypatch, environment, devices, mask):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert {**environment, **platform_variables(PLATFORM, devices)}.get("PLAIN") == mask


@pytest.mark.parametrize(
    ("variable", "mask", "words"),
    [
        ("PLAIN", "4,5", "names 0,2, and PLAIN='4,5' allows only 4,5"),
        ("STRONG", "0,1", "names 2, and STRONG='0,1' allows only 0,1"),
        ("PLAIN", "GPU-a", "names 2, .* allows only 0"),
        ("PLAIN", "-1", "allows no device"),
        ("WEAK", "", "allows no device"),
    ],
)
def test_a_hidden_device_is_refused(monkeypatch, variable, mask, words):
    monkeypatch.setenv(variable, mask)
    with pytest.raises(UsageError, match=words):
        chosen_ids(PLATFORM, [0, 2])
