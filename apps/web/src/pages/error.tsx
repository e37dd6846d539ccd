import type { ReactNode } from "react";
import { Layout } from "./layout.tsx";

export function ErrorPage({ status, message }: { status: number; message: string }): ReactNode {
  const title = status === 404 ? "Not found" : "That did not work";
  return (
    <Layout title={title}>
      <h1>{title}</h1>
      <div className="card narrow">
        <p>{message}</p>
        <a href="/">Back to the fair</a>
      </div>
    </Layout>
  );
}
