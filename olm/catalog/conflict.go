package catalog

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
)

// Conflict is why some releases cannot be installed together.
type Conflict struct {
	// Release is the one at fault. It is nil if a Subscription has no release at all.
	Release *olm.Release
	// Unmet is its requirement that nothing meets, and Shared its API that another provides too. With neither, it is prohibited.
	Unmet  *olm.Requirement
	Shared *schema.GroupVersionKind
	// Other is the release that is in its way, if one is.
	Other *olm.Release
	// Unsure is set if what is not known might resolve the conflict, and Pending if some of that is being read.
	Unsure, Pending bool
}

func (c *Conflict) String() string {
	switch {
	case c.Release == nil:
		return "a Subscription has no release that OLM could install"
	case c.Shared != nil:
		return fmt.Sprintf("%s and %s both provide %s", c.Release, c.Other, olm.Requirement{API: *c.Shared})
	case c.Unmet == nil && c.Other != nil:
		return fmt.Sprintf("%s and %s are of the same package", c.Release, c.Other)
	case c.Unmet == nil:
		return fmt.Sprintf("%s has the property olm.deprecated", c.Release)
	case c.Other != nil:
		return fmt.Sprintf("%s does not work with %s, since it needs %s", c.Release, c.Other, c.Unmet)
	}
	return fmt.Sprintf("%s needs %s, and no catalog has a release of that which may be installed", c.Release, c.Unmet)
}

// between returns why two releases cannot be in one namespace, or nil.
func between(a, b *olm.Release) *Conflict {
	if a.Package != "" && a.Package == b.Package {
		return &Conflict{Release: a, Other: b}
	}
	if conflict := cmp.Or(rulesOut(a, b), rulesOut(b, a)); conflict != nil {
		return conflict
	}
	for i, api := range a.Provides {
		if slices.Contains(b.Provides, api) {
			return &Conflict{Release: a, Shared: &a.Provides[i], Other: b}
		}
	}
	return nil
}

func rulesOut(requirer, other *olm.Release) *Conflict {
	for i, q := range requirer.Requires {
		if q.RulesOut(other) {
			return &Conflict{Release: requirer, Unmet: &requirer.Requires[i], Other: other}
		}
	}
	return nil
}
