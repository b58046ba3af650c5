import type { ReactElement } from "react";
import { ActionButton, Card, LocalTabs, Row, Text } from "../ui";
import { DEMO_CLINICS, DEMO_OPERATOR, DEMO_PASSWORD, demoLogin } from "./clinics";

function Accounts({ logins, next }: { logins: string[]; next: string }): ReactElement {
  return (
    <Row gap={1}>
      {logins.map((email) => (
        <ActionButton key={email} size="sm" intent="logIn" values={{ email, password: DEMO_PASSWORD, next }}>
          {email}
        </ActionButton>
      ))}
    </Row>
  );
}

/** The sample accounts, each one press away from being logged in. */
export function DemoAccounts({ next }: { next: string }): ReactElement {
  const groups = [
    ...DEMO_CLINICS.map(({ slug, staff, otherRoles }) => ({
      label: slug.charAt(0).toUpperCase() + slug.slice(1),
      logins: [...Object.keys(staff), ...otherRoles].map((role) => demoLogin(role, slug)),
    })),
    { label: "Operator", logins: [DEMO_OPERATOR] },
  ];
  return (
    <Card title="Demo">
      <LocalTabs
        tabs={groups.map(({ label, logins }) => ({
          value: label,
          label,
          content: <Accounts logins={logins} next={next} />,
        }))}
      />
      <Text size="sm" muted>
        Kata sandi semua akun: {DEMO_PASSWORD}
      </Text>
    </Card>
  );
}
