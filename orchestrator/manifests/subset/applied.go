package subset

import (
	"fmt"
	"slices"

	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
)

// Omitted is a wanted zero value that the API server stores by leaving the field out.
type Omitted struct{ Zero any }

// Applied compares what would be applied with a live value: maps match as subsets, lists item by item.
//
// If exactly this content was applied before, owned is what its manager still owns. Whoever changes
// or removes a field takes it from its owner. So an owned field that reads differently was rewritten
// by the API server or a webhook, and applying it again would change nothing: it is no difference.
func Applied(wanted, found any, owned Owned) *Difference {
	switch wanted := wanted.(type) {
	case nil:
		return nil
	case Omitted:
		if found == nil {
			return nil
		}
		return Applied(wanted.Zero, found, owned)
	case map[string]any:
		fields, ok := found.(map[string]any)
		if len(wanted) == 0 && owned.whole {
			return nil
		}
		if !ok && (found != nil || len(wanted) == 0) {
			return &Difference{wanted: wanted, found: found}
		}
		return compareFields(wanted, func(name string, value any) *Difference {
			return Applied(value, fields[name], owned.child(fieldpath.FieldNameElement(name)))
		})
	case []any:
		if owned.whole {
			return nil
		}
		d := appliedItems(wanted, found)
		if items, _ := found.([]any); d != nil && owned.parts != nil && ownedItemsRemain(wanted, items, owned) {
			return nil
		}
		return d
	default:
		if owned.whole {
			return nil
		}
		return compareScalars(wanted, found)
	}
}

func appliedItems(wanted []any, found any) *Difference {
	items, ok := found.([]any)
	if !ok || len(items) != len(wanted) {
		return &Difference{wanted: wanted, found: found}
	}
	for i, item := range wanted {
		if d := Applied(item, items[i], Owned{}); d != nil {
			return d.under(fmt.Sprintf("[%d]", i))
		}
	}
	return nil
}

// ownedItemsRemain checks a list that the API server merges by key or as a set. Other managers
// may have added items to it, and applying would not remove them.
func ownedItemsRemain(wanted, found []any, owned Owned) bool {
	remaining := 0
	for _, element := range owned.items() {
		live := slices.IndexFunc(found, func(item any) bool { return isItem(element, item, false) })
		written := slices.IndexFunc(wanted, func(item any) bool { return isItem(element, item, true) })
		if live >= 0 && written >= 0 && Applied(wanted[written], found[live], owned.child(element)) == nil {
			remaining++
		}
	}
	return remaining >= len(wanted)
}
