// Package subset compares what a manifest says with a live object, which always says more.
// Both are JSON values.
package subset

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/olmwave/olmwave/olm/redact"
)

// Difference is the first field, in alphabetical order, that is not as wanted.
type Difference struct {
	path          string
	wanted, found any
	// extra says that the field is there and should not be.
	extra bool
}

var (
	// stateField is a path that ends in a field whose name says that it holds no secret.
	stateField = regexp.MustCompile(`(?i)(status|state|phase|reason|health|compliant|version|csv|channel|replicas)$`)
	stateWord  = regexp.MustCompile(`^[\w.+-]{0,64}$`)
)

// String names the field, such as status.conditions[type=Ready].status. It quotes states, but nothing that could be a secret.
func (d *Difference) String() string {
	field := strings.TrimPrefix(d.path, ".")
	switch {
	case d.extra:
		return field + " is more than the manifest has"
	case d.mayShow(d.wanted) && d.found == nil:
		return fmt.Sprintf("%s: wanted %#v, found nothing", field, d.wanted)
	case d.mayShow(d.wanted) && d.mayShow(d.found):
		return fmt.Sprintf("%s: wanted %#v, found %#v", field, d.wanted, d.found)
	case d.found == nil:
		return field + " is missing"
	default:
		return field + " differs"
	}
}

func (d *Difference) mayShow(value any) bool {
	if slices.ContainsFunc(redact.DataFields, func(name string) bool { return strings.Contains(d.path, "."+name+".") }) {
		return false
	}
	switch value := value.(type) {
	case bool:
		return true
	case int64, float64:
		return strings.HasPrefix(d.path, ".status.") || stateField.MatchString(d.path)
	case string:
		return stateField.MatchString(d.path) && stateWord.MatchString(value)
	default:
		return false
	}
}

var plainWord = regexp.MustCompile(`^[\w-]+$`)

func (d *Difference) under(step string) *Difference {
	if d != nil {
		d.path = step + d.path
	}
	return d
}

func fieldStep(name string) string {
	if plainWord.MatchString(name) {
		return "." + name
	}
	return "[" + strconv.Quote(name) + "]"
}

// compareFields returns the difference under the first name that has one, whatever the map's order.
func compareFields(wanted map[string]any, compare func(name string, wanted any) *Difference) *Difference {
	var first *Difference
	var firstName string
	for name, value := range wanted {
		if first != nil && name > firstName {
			continue
		}
		if d := compare(name, value); d != nil {
			first, firstName = d, name
		}
	}
	if first == nil {
		return nil
	}
	return first.under(fieldStep(firstName))
}

// compareScalars takes anything as found: == is false, and no panic, for different types.
func compareScalars(wanted, found any) *Difference {
	if wanted == found {
		return nil
	}
	if w, ok := number(wanted); ok {
		_, wantedInt := wanted.(int64)
		_, foundInt := found.(int64)
		if f, ok := number(found); ok && w == f && wantedInt != foundInt {
			return nil
		}
	}
	return &Difference{wanted: wanted, found: found}
}

func number(value any) (float64, bool) {
	if i, ok := value.(int64); ok {
		return float64(i), true
	}
	f, ok := value.(float64)
	return f, ok
}

// IsZero reports whether value is one that Go's omitempty leaves out.
func IsZero(value any) bool {
	switch v := value.(type) {
	case map[string]any:
		return len(v) == 0
	case []any:
		return len(v) == 0
	default:
		return v == nil || v == "" || v == false || v == int64(0)
	}
}
