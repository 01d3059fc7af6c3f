import pytest

from conformance.sim import settings


@pytest.mark.parametrize(
    ("environment", "visible"),
    [
        ({}, (0, 1, 2, 3)),
        ({"SIM_VISIBLE_DEVICES": ""}, ()),
        ({"SIM_VISIBLE_DEVICES": "7, 1", "SIM_DEVICE_COUNT": "8"}, (7, 1)),
    ],
)
def test_the_mask_selects_and_orders_devices(environment, visible):
    assert settings.read(environment).visible == visible


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SIM_VISIBLE_DEVICES", "0,4"),
        ("SIM_VISIBLE_DEVICES", "1,1"),
        ("SIM_DEVICE_COUNT", "many"),
        ("SIM_DEVICE_COUNT", "65"),
        ("SIM_PROFILE", "strcit"),
    ],
)
def test_a_bad_value_is_named(name, value):
    with pytest.raises(ValueError, match=f"{name} is '{value}'"):
        settings.read({name: value})


@pytest.mark.parametrize("vendor", settings.VENDORS)
def test_a_vendors_name_turns_on_its_habits(vendor):
    found = settings.read({"SIM_PROFILE": f"{vendor},neighbour"}).habits
    assert set(found) == {*settings.VENDORS[vendor], "neighbour"}
