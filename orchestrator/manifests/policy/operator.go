package policy

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/olmwave/olmwave/orchestrator/manifests/template"
)

// OperatorSpec is an OperatorPolicy's.
type OperatorSpec struct {
	ComplianceType ComplianceType `json:"complianceType"`
	// OperatorGroup and Subscription are the spec of each, with a name and a namespace among its fields.
	OperatorGroup    map[string]any        `json:"operatorGroup"`
	Subscription     map[string]any        `json:"subscription"`
	Versions         []string              `json:"versions"`
	UpgradeApproval  string                `json:"upgradeApproval"`
	ComplianceConfig map[string]Compliance `json:"complianceConfig"`

	RemediationAction Action  `json:"remediationAction"`
	Severity          ignored `json:"severity"`
	// RemovalBehavior matters only to mustnothave.
	RemovalBehavior ignored `json:"removalBehavior"`
}

// Upgrades reports whether an installed operator may move.
func (s *OperatorSpec) Upgrades() bool { return s.UpgradeApproval == "Automatic" }

// Namespace returns where the operator is subscribed to.
func (s *OperatorSpec) Namespace() string {
	own, _ := s.Subscription["namespace"].(string)
	groups, _ := s.OperatorGroup["namespace"].(string)
	return cmp.Or(own, groups)
}

// CSVs returns the names in versions. One entry may have several.
func (s *OperatorSpec) CSVs() []string {
	return strings.FieldsFunc(strings.Join(s.Versions, ","), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

// Validate says what cannot be run.
func (s *OperatorSpec) Validate() error {
	switch {
	case s.ComplianceType != MustHave:
		return errors.New("only an OperatorPolicy with complianceType: musthave can be carried over, since olmwave uninstalls no operator")
	case !s.Upgrades() && s.UpgradeApproval != "None" && !strings.Contains(s.UpgradeApproval, template.Start):
		return errors.New("upgradeApproval must be Automatic or None")
	case s.Namespace() == "":
		return errors.New("its subscription needs a namespace")
	case s.OperatorGroup["namespace"] != nil && s.OperatorGroup["namespace"] != any(s.Namespace()):
		return errors.New("its operatorGroup and its subscription must be in one namespace")
	}
	for _, field := range []string{"name", "source", "sourceNamespace"} {
		if text, _ := s.Subscription[field].(string); text == "" {
			return fmt.Errorf("its subscription needs a %s, since olmwave picks no package or catalog by itself", field)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.ComplianceConfig)) {
		if (s.ComplianceConfig[name] == NonCompliant) != (name == "deploymentsUnavailable") {
			return fmt.Errorf("complianceConfig.%s cannot be carried over, since a member is compliant when it runs its version; leave it out", name)
		}
	}
	return s.RemediationAction.Validate()
}
