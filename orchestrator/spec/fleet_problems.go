package spec

import (
	"errors"
	"fmt"
	"slices"

	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

// FleetProblems finds what is wrong with a fleet that the API server has accepted, and what every cluster would object to in its template.
func FleetProblems(fleet *v1alpha1.FleetSpec) []Problem {
	var ps problems
	_, err := Selector(fleet.ClusterSelector)
	ps.add(err, "spec.clusterSelector")
	if len(fleet.Stages) == 0 {
		ps.add(errors.New("there must be a stage"), "spec.stages")
	}
	for i, stage := range fleet.Stages {
		selector, err := Selector(stage.ClusterSelector)
		if err == nil && selector == "" && i < len(fleet.Stages)-1 {
			err = fmt.Errorf("%s would take every cluster and leave none for %s, so it needs a selector", stage.Name, fleet.Stages[i+1].Name)
		}
		ps.add(err, "spec.stages[%d].clusterSelector", i)
	}
	template := withExampleValues(fleet)
	for i, v := range fleet.ValuesFromLabels {
		ps.add(checkValueName(v.Name), "spec.valuesFromLabels[%d].name", i)
		if _, overridden := template.Flavors[template.Flavor][v.Name]; overridden {
			ps.add(errors.New("the template's flavor overrides "+v.Name), "spec.valuesFromLabels[%d].name", i)
		}
		if faults := validation.IsQualifiedName(v.Label); len(faults) > 0 {
			ps.add(errors.New("it is not a label's key: "+faults[0]), "spec.valuesFromLabels[%d].label", i)
		}
	}
	metadata, path := fleet.Template.Metadata, field.NewPath("spec", "template", "metadata")
	for _, fault := range slices.Concat(
		metavalidation.ValidateLabels(metadata.Labels, path.Child("labels")), apivalidation.ValidateAnnotations(metadata.Annotations, path.Child("annotations")),
	) {
		ps = append(ps, Problem{Field: fault.Field, Message: fault.ErrorBody()})
	}
	for _, problem := range Problems(&template) {
		ps = append(ps, Problem{Field: "spec.template." + problem.Field, Message: problem.Message})
	}
	return ps
}

func checkValueName(name string) error {
	_, err := values.Parse(name, []byte("0"))
	return err
}
