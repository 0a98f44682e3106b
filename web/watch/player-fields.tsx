import { useId, useState } from "react";
import type { Setup } from "../../src/server/api-types.js";
import { Field } from "../components/forms/field.js";
import { ModelHelp } from "../components/forms/model-help.js";
import { sentenceCase } from "../format.js";

interface Props {
  setup: Setup;
  agent?: string;
  model?: string;
}

interface ModelFieldProps {
  initial: string;
  /** A name to pick from the field's list. */
  offered?: string | null;
  isOptional?: boolean;
}

export function ModelField({ initial, offered, isOptional }: ModelFieldProps) {
  const list = useId();
  return (
    <Field
      label={isOptional ? "Model to consult" : "Model"}
      hint="openai, anthropic, google or ollama. The key stays on the server."
    >
      <input
        name="model"
        defaultValue={initial}
        placeholder={isOptional ? "None, or provider:name" : "provider:name"}
        list={offered ? list : undefined}
        required={!isOptional}
        spellCheck={false}
      />
      <datalist id={list}>{offered && <option value={offered} />}</datalist>
    </Field>
  );
}

/** The fields of a `PlayerChoice`. */
export function PlayerFields({ setup, agent: suggested, model }: Props) {
  const named = (name?: string) => setup.agents.find((agent) => agent.name === name);
  const [agent, setAgent] = useState(named(suggested) ?? named(setup.defaultAgent) ?? setup.agents[0]);
  return (
    <>
      <fieldset className="cards">
        <legend>Agent</legend>
        {setup.agents.map((each) => (
          <label key={each.name}>
            <input
              type="radio"
              name="agent"
              value={each.name}
              checked={each === agent}
              onChange={() => setAgent(each)}
            />
            <strong>
              {each.name}
              {each.usesModel && <span className="tag">model</span>}
            </strong>
            <small>{sentenceCase(each.description)}.</small>
          </label>
        ))}
      </fieldset>
      <div className="fields">
        {agent.usesModel && <ModelField initial={model ?? setup.model ?? ""} />}
        {agent.mayUseModel && (
          <ModelField
            key={agent.name}
            initial={(agent.name === suggested && model) || ""}
            offered={setup.model}
            isOptional
          />
        )}
        {agent.searches ? (
          <Field key="seconds" label="Seconds to search">
            <input
              name="seconds"
              type="number"
              min={1}
              max={setup.limits.searchSeconds}
              defaultValue={20}
              required
            />
          </Field>
        ) : (
          <Field key="steps" label="Most steps">
            <input
              name="maxSteps"
              type="number"
              min={1}
              max={setup.limits.watchSteps}
              defaultValue={100}
              required
            />
          </Field>
        )}
      </div>
      {agent.usesModel && !setup.model && (
        <ModelHelp>No model is set, and one named above works only if the server has its key.</ModelHelp>
      )}
    </>
  );
}
