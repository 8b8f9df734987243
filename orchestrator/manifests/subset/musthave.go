package subset

import (
	"fmt"
	"maps"
	"slices"

	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
)

// Lacking compares as an ACM policy's musthave does: maps match as subsets, and each item of a list must
// be part of some item, in any order. owned excuses what the API server rewrote, as it does in Applied.
func Lacking(wanted, found any, owned Owned) *Difference {
	switch wanted := wanted.(type) {
	case map[string]any:
		fields, ok := found.(map[string]any)
		if len(wanted) == 0 || !ok && found != nil {
			return Applied(wanted, found, owned)
		}
		return compareFields(wanted, func(name string, value any) *Difference {
			return Lacking(value, fields[name], owned.child(fieldpath.FieldNameElement(name)))
		})
	case []any:
		items, ok := found.([]any)
		if !ok {
			return Applied(wanted, found, owned)
		}
		d := lackingItem(wanted, items)
		if d != nil && (owned.whole || owned.parts != nil && ownedItemsRemain(wanted, items, owned)) {
			return nil
		}
		return d
	case Omitted:
		if found == nil {
			return nil
		}
		return Lacking(wanted.Zero, found, owned)
	default:
		return Applied(wanted, found, owned)
	}
}

func lackingItem(wanted, found []any) *Difference {
	for i, item := range wanted {
		// Most lists are in the manifest's order.
		if i < len(found) && has(found[i], item) || slices.ContainsFunc(found, func(candidate any) bool { return has(candidate, item) }) {
			continue
		}
		if j := slices.IndexFunc(found, func(candidate any) bool { return namesakes(candidate, item) }); j >= 0 {
			return Lacking(item, found[j], Owned{}).under(fmt.Sprintf("[%d]", j))
		}
		return &Difference{path: fmt.Sprintf("[like item %d of the manifest]", i+1)}
	}
	return nil
}

func has(found, wanted any) bool { return Lacking(wanted, found, Owned{}) == nil }

func namesakes(a, b any) bool {
	first, _ := a.(map[string]any)
	second, _ := b.(map[string]any)
	name, _ := first["name"].(string)
	return name != "" && second["name"] == any(name)
}

// Merged returns found with what it lacks of wanted, and changes neither. A list keeps the items that it has.
// A wanted item goes into the one that has it already, or else into the one of its name, or else is added.
func Merged(wanted, found any) any {
	switch wanted := wanted.(type) {
	case nil:
		return found
	case Omitted:
		if found == nil {
			return nil
		}
		return Merged(wanted.Zero, found)
	case map[string]any:
		fields, _ := found.(map[string]any)
		merged := make(map[string]any, len(fields))
		maps.Copy(merged, fields)
		for name, value := range wanted {
			if value := Merged(value, fields[name]); value != nil {
				merged[name] = value
			}
		}
		return merged
	case []any:
		items, ok := found.([]any)
		if ok && lackingItem(wanted, items) == nil {
			return items // a new order alone can restart pods and nodes
		}
		return mergedItems(wanted, items)
	default:
		return wanted
	}
}

// mergedItems puts the wanted items first, as ACM does.
func mergedItems(wanted, found []any) []any {
	merged, rest := make([]any, len(wanted)), slices.Clone(found)
	for _, matches := range []func(found, wanted any) bool{has, namesakes} {
		for i, item := range wanted {
			if j := slices.IndexFunc(rest, func(candidate any) bool { return matches(candidate, item) }); merged[i] == nil && j >= 0 {
				merged[i] = Merged(item, rest[j])
				rest = slices.Delete(rest, j, j+1)
			}
		}
	}
	for i, item := range wanted {
		if merged[i] == nil {
			merged[i] = Merged(item, nil)
		}
	}
	return append(merged, rest...)
}
