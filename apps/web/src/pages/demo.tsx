import { runDonorDemo, WHY_JOHN_IS_LOW } from "@kermis/core";
import { DEMO } from "@kermis/core/words";
import type { ReactNode } from "react";
import { type Driven, Driver } from "./driver.tsx";
import { Art, Layout } from "./layout.tsx";

export function DemoPage(driven: Driven): ReactNode {
  return (
    <Layout title={DEMO.title} section="/demo">
      <h1>{DEMO.title}</h1>
      <p>
        {DEMO.blurb} {DEMO.note}
      </p>
      <div className="grid">
        {runDonorDemo().map(({ name, before, action, after }) => (
          <section key={name} className="card step">
            <Art name="rosette" className={`rosette ${after.rating}`} />
            <h2>
              {name} {action}
            </h2>
            <dl>
              <dt>{DEMO.before}</dt>
              <dd>{before.details}</dd>
              <dt>{DEMO.after}</dt>
              <dd>
                <strong>{after.details}</strong>
              </dd>
            </dl>
          </section>
        ))}
      </div>
      <p>{WHY_JOHN_IS_LOW}</p>
      <Driver {...driven} />
    </Layout>
  );
}
