"""Random JSON for any message type: well formed, or with a share of nonsense."""

import base64

TEXTS = ["", "a", "user", "user_id", "snake_Key", "蜜蜂 🐝", "\0", 'q"\\\n', "1", "*", "x" * 300]
NUMBERS = [0, 1, -1, 2, 60, 0.5, 1e30, -2.25]
TIMES = [
    "0001-01-01T00:00:00Z",
    "9999-12-31T23:59:59.999999999Z",
    "1969-12-31T23:59:59.5-03:30",
    "2100-02-28T01:02:03.000004+14:00",
]
DURATIONS = ["0s", "60s", "-1.5s", "0.000000001s", "86400s", "315576000000s"]
NONSENSE = [
    *(None, True, [], {}, [None], [[]], {"": None}, {"a": {"b": []}}, 2**31, -(2**63), 10**40),
    *(1e308, "NaN", "-Infinity", "1e99", "9" * 5000, "٣", "=", "0000-00-00T00:00:00Z", *TEXTS),
]


def document(rng, descriptor, nonsense=0.0, depth=0):
    match descriptor.full_name.removeprefix("google.protobuf."):
        case "Timestamp":
            return rng.choice(TIMES)
        case "Duration":
            return rng.choice(DURATIONS)
        case "FieldMask":
            return rng.choice(["fact", "displayName,contextSpec.memoryBankConfig", "labels"])
        case "Struct":
            return {rng.choice(TEXTS): _any_value(rng) for _ in range(rng.randrange(3))}
        case "Value":
            return _any_value(rng)
    made, oneofs = {}, set()
    for field in rng.sample(list(descriptor.fields), len(descriptor.fields)):
        is_packed = field.message_type and field.message_type.name == "Any"
        if is_packed or field.containing_oneof in oneofs or rng.random() > 0.6 - depth * 0.07:
            continue
        if field.containing_oneof:
            oneofs.add(field.containing_oneof)
        made[rng.choice([field.name, field.json_name])] = _field(rng, field, nonsense, depth + 1)
    return made


def _field(rng, field, nonsense, depth):
    if rng.random() < nonsense:
        return rng.choice(NONSENSE)
    count = range(rng.randrange(3))
    if field.message_type and field.message_type.GetOptions().map_entry:
        value = field.message_type.fields_by_name["value"]
        return {rng.choice(TEXTS): _single(rng, value, nonsense, depth) for _ in count}
    if field.is_repeated:
        return [_single(rng, field, nonsense, depth) for _ in count]
    return _single(rng, field, nonsense, depth)


def _single(rng, field, nonsense, depth):
    if rng.random() < nonsense:
        return rng.choice(NONSENSE)
    if field.message_type:
        return document(rng, field.message_type, nonsense, depth)
    if field.enum_type:
        value = rng.choice(field.enum_type.values)
        return rng.choice([value.name, value.number])
    if field.type == field.TYPE_BYTES:
        encode = rng.choice([base64.b64encode, base64.urlsafe_b64encode])
        return encode(rng.randbytes(rng.randrange(9))).decode()
    if field.type == field.TYPE_STRING:
        return rng.choice(TEXTS)
    if field.type == field.TYPE_BOOL:
        return rng.random() < 0.5
    if field.type in (field.TYPE_DOUBLE, field.TYPE_FLOAT):
        return rng.choice([*NUMBERS, "Infinity", "0.25"])
    return rng.choice([0, 1, 3, "7", 2.0, 2**31 - 1])


def _any_value(rng):
    match rng.randrange(6):
        case 0:
            return [_any_value(rng) for _ in range(rng.randrange(3))]
        case 1:
            return {rng.choice(TEXTS): _any_value(rng) for _ in range(rng.randrange(3))}
    return rng.choice([None, True, False, *NUMBERS, *TEXTS])
