package subset

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/json"
)

// Owned is a part of one manager's metadata.managedFields, in the FieldsV1 format.
type Owned map[string]any

func (o Owned) child(key string) Owned {
	child, _ := o[key].(map[string]any)
	return child
}

func (o Owned) field(name string) Owned {
	if o == nil {
		return nil
	}
	return o.child("f:" + name)
}

// whole says that the manager owns the value itself, not parts of it.
func (o Owned) whole() bool {
	return o != nil && len(o) == 0
}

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
		if len(wanted) == 0 && owned.whole() {
			return nil
		}
		if !ok && (found != nil || len(wanted) == 0) {
			return &Difference{wanted: wanted, found: found}
		}
		return compareFields(wanted, func(name string, value any) *Difference {
			return Applied(value, fields[name], owned.field(name))
		})
	case []any:
		if owned.whole() {
			return nil
		}
		d := appliedItems(wanted, found)
		if items, _ := found.([]any); d != nil && len(owned) > 0 && ownedItemsRemain(wanted, items, owned) {
			return nil
		}
		return d
	default:
		if owned.whole() {
			return nil
		}
		return compareScalars(wanted, found)
	}
}

// MarshalJSON shows the value as it was written.
func (o Omitted) MarshalJSON() ([]byte, error) {
	return json.Marshal(o.Zero)
}

func appliedItems(wanted []any, found any) *Difference {
	items, ok := found.([]any)
	if !ok || len(items) != len(wanted) {
		return &Difference{wanted: wanted, found: found}
	}
	for i, item := range wanted {
		if d := Applied(item, items[i], nil); d != nil {
			return d.under(fmt.Sprintf("[%d]", i))
		}
	}
	return nil
}

// ownedItemsRemain checks a list that the API server merges by key or as a set. Other managers
// may have added items to it, and applying would not remove them.
func ownedItemsRemain(wanted, found []any, owned Owned) bool {
	remaining := 0
	for entry := range owned {
		form, text, _ := strings.Cut(entry, ":")
		var key any
		if json.Unmarshal([]byte(text), &key) != nil {
			continue
		}
		live := slices.IndexFunc(found, func(item any) bool { return Applied(key, item, nil) == nil })
		written := slices.IndexFunc(wanted, func(item any) bool { return hasKey(item, key) })
		if live >= 0 && written >= 0 && (form == "v" || Applied(wanted[written], found[live], owned.child(entry)) == nil) {
			remaining++
		}
	}
	return remaining >= len(wanted)
}

// hasKey allows for the parts of a key that the API server defaults, such as a port's protocol.
func hasKey(item, key any) bool {
	fields, _ := item.(map[string]any)
	parts, ok := key.(map[string]any)
	if !ok {
		return Applied(key, item, nil) == nil
	}
	for name, part := range parts {
		if Applied(fields[name], part, nil) != nil {
			return false
		}
	}
	return true
}
