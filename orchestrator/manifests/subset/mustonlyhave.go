package subset

import (
	"reflect"
	"slices"
)

// Extra returns the first thing in found that wanted does not have, which mustonlyhave forbids. The order of a list is free.
func Extra(wanted, found any) *Difference {
	if omitted, ok := wanted.(Omitted); ok {
		wanted = omitted.Zero
	}
	switch found := found.(type) {
	case nil:
		return nil
	case map[string]any:
		fields, _ := wanted.(map[string]any)
		return compareFields(found, func(name string, value any) *Difference { return Extra(fields[name], value) })
	case []any:
		items, _ := wanted.([]any)
		unwanted := func(item any) bool {
			return !slices.ContainsFunc(items, func(candidate any) bool { return same(candidate, item) })
		}
		if len(found) <= len(items) && !slices.ContainsFunc(found, unwanted) {
			return nil
		}
	default:
		if wanted != nil {
			return nil
		}
	}
	return &Difference{extra: true}
}

func same(wanted, found any) bool { return has(found, wanted) && Extra(wanted, found) == nil }

// Only returns wanted as plain JSON values. Where found is the same but for the order of a list, that order stays.
func Only(wanted, found any) any {
	if wanted != nil && same(wanted, found) {
		return found
	}
	fields, ok := wanted.(map[string]any)
	if !ok {
		return Merged(wanted, nil)
	}
	present, _ := found.(map[string]any)
	only := make(map[string]any, len(fields))
	for name, value := range fields {
		if value := Only(value, present[name]); value != nil {
			only[name] = value
		}
	}
	return only
}

// Patch returns the JSON merge patch that turns from into to.
func Patch(from, to map[string]any) map[string]any {
	patch := map[string]any{}
	for name := range from {
		if _, kept := to[name]; !kept {
			patch[name] = nil
		}
	}
	for name, value := range to {
		before, wasMap := from[name].(map[string]any)
		switch after, isMap := value.(map[string]any); {
		case reflect.DeepEqual(from[name], value):
		case wasMap && isMap:
			patch[name] = Patch(before, after)
		default:
			patch[name] = value
		}
	}
	return patch
}
