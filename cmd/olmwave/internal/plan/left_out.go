package plan

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// leftOut notes the fields that the cluster's rollout has and its file lacks. A remedy's patch leaves such a field, and applying the file does not remove it.
func (in *Input) leftOut(written *v1alpha1.OperatorRollout, existing []*v1alpha1.OperatorRollout) (notes []string) {
	i := slices.IndexFunc(existing, named(written.Name))
	if i < 0 || in.options.Unlock {
		return nil
	}
	own := fieldsOf(&written.Spec)
	lacking := slices.DeleteFunc(fieldsOf(&existing[i].Spec), func(name string) bool { return slices.Contains(own, name) })
	if len(lacking) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("The cluster's rollout has spec.%s, which the file lacks and this plan leaves out. Applying the file does not remove what was added with kubectl patch or edit.",
		strings.Join(lacking, ", spec."))}
}

func fieldsOf(spec *v1alpha1.Spec) []string {
	var fields map[string]json.RawMessage
	text, _ := json.Marshal(spec)     // it has only text and numbers
	_ = json.Unmarshal(text, &fields) // it is an object
	return slices.Sorted(maps.Keys(fields))
}
