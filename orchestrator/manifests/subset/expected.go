package subset

import (
	"fmt"
	"iter"
	"slices"
)

// Expected compares an expectation with a live value: maps match as subsets, and each item of a
// list must match some item, in any order. Controllers leave zero values out, so a wanted 0, false
// or "" is met by a map that has other fields but not this one.
func Expected(wanted, found any) *Difference {
	switch wanted := wanted.(type) {
	case nil:
		return nil
	case map[string]any:
		fields, ok := found.(map[string]any)
		if !ok && found != nil {
			return &Difference{wanted: wanted, found: found}
		}
		return compareFields(wanted, func(name string, value any) *Difference {
			if fields[name] == nil && len(fields) > 0 && IsZero(value) {
				return nil
			}
			return Expected(value, fields[name])
		})
	case []any:
		items, ok := found.([]any)
		if !ok && found != nil {
			return &Difference{wanted: wanted, found: found}
		}
		return expectedItems(wanted, items)
	default:
		return compareScalars(wanted, found)
	}
}

func expectedItems(wanted, found []any) *Difference {
	if len(wanted) == 0 {
		return nil
	}
	namesakes := make(map[identity][]any, len(found))
	for _, item := range found {
		for id := range identities(item) {
			namesakes[id] = append(namesakes[id], item)
		}
	}
	for i, item := range wanted {
		candidates, step := found, ""
		for id := range identities(item) {
			candidates, step = namesakes[id], id.field
			break
		}
		if slices.ContainsFunc(candidates, func(candidate any) bool { return Expected(item, candidate) == nil }) {
			continue
		}
		fields, _ := item.(map[string]any)
		switch {
		case step == "":
			return &Difference{path: fmt.Sprintf("[like item %d of the manifest]", i+1)}
		case len(candidates) == 0:
			return &Difference{path: fmt.Sprintf("[%s=%s]", step, fields[step])}
		default: // Of several namesakes, the last is usually the newest.
			return Expected(item, candidates[len(candidates)-1]).under(fmt.Sprintf("[%s=%s]", step, fields[step]))
		}
	}
	return nil
}

// identity is what people tell an item from the others of its list by: a field, or a text itself.
type identity struct{ field, text string }

// identities yields an item's identities, the most telling one first.
func identities(item any) iter.Seq[identity] {
	return func(yield func(identity) bool) {
		if text, ok := item.(string); ok {
			yield(identity{text: text})
			return
		}
		fields, _ := item.(map[string]any)
		for _, field := range [...]string{"name", "type", "kind"} {
			if text, _ := fields[field].(string); text != "" && !yield(identity{field, text}) {
				return
			}
		}
	}
}
